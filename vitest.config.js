import { defineConfig } from 'vitest/config';

// React's `act` exists only in its development build, whatever the shell had set.
process.env.NODE_ENV = 'test';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/scratch-root.js',
		setupFiles: 'test/support/setup.js',
		// Generous, since a timeout is only there to end a hang on a slow machine.
		testTimeout: 90_000,
		expect: { poll: { timeout: 30_000, interval: 10 } },
		// Most of the time goes in waiting for other processes.
		maxWorkers: '150%',
	},
});
