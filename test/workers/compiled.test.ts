import { expect, test } from 'vitest';
import { run } from '../support/program.js';

// A loop that V8 keeps compiling and leaving does so once a block: hundreds of times in any of these.
// Compiling in the foreground makes the count the same on a busy machine as on a quiet one.
test.for([
	'sequence 31524661245 --seed 2',
	'simulate race HHHHHHHHHHHHHHHH THHHHHHHHHHHHHHH --trials 300 --seed 1',
	'simulate sequence 123456123 --trials 20 --seed 1',
	'simulate race 123456123 654321654 --trials 10 --seed 1',
	'simulate game --cash 5000 --trials 1000 --seed 1',
])('%s stays in compiled code on every thread', async (args) => {
	const node = ['--trace-deopt', '--trace-opt', '--no-concurrent-recompilation'];
	const { status, stdout } = await run(`${args} --threads 2`, { node });
	expect(status).toBe(0);
	expect(stdout).toContain('[completed compiling');
	expect(stdout.split('[bailout').length - 1).toBeLessThan(50);
});
