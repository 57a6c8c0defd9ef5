import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { STAND_INS } from './scripts/stand-ins.js';

// React's `act` exists only in its development build, whatever the shell had set.
process.env.NODE_ENV = 'test';

export default defineConfig({
	resolve: { alias: STAND_INS },
	// Ink's source maps name files that it does not ship, and Vite would warn of each one.
	logLevel: 'error',
	test: {
		// Ink and its helpers must pass through Vite to be given the stand-ins that they ship with.
		server: { deps: { inline: [/node_modules.(ink|widest-line|wrap-ansi|cli-truncate)/] } },
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: ['test/support/fresh-build.js', 'test/support/scratch-root.js'],
		setupFiles: 'test/support/setup.js',
		// Generous, since a timeout is only there to end a hang on a slow machine.
		testTimeout: 90_000,
		expect: { poll: { timeout: 30_000, interval: 10 } },
		// No test replaces a module, so the files of a worker can share one Ink, loaded and warmed up once.
		isolate: false,
		// Some tests mostly wait for other processes. A percentage would be capped at the number of cores.
		maxWorkers: availableParallelism() + 1,
		// Drawing makes much garbage that dies young.
		execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=64'],
	},
});
