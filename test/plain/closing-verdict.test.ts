import { expect, test } from 'vitest';
import { talk } from '../support/talk.ts';

const MANY_ROLLS = '1 2 3 4 5 6 6 6';

/** How many whole verdicts the fair-die experiment prints for some answers. */
async function countVerdicts(answers: readonly string[]): Promise<number> {
	const output = await talk(`${['o', '5', ...answers].join('\n')}\n`);
	return output.match(/^Chi-square \d/gm)?.length ?? 0;
}

test.each([
	{ answers: [MANY_ROLLS], added: 0 },
	{ answers: [MANY_ROLLS, 'sides 0'], added: 0 },
	{ answers: [MANY_ROLLS, '3'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo', 'sides 0'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo', 'groups'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo', '9'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo', 'no-such-file.csv'], added: 1 },
	{ answers: [MANY_ROLLS, '1 1 1', 'undo', '2 2 2'], added: 0 },
	{ answers: [MANY_ROLLS, 'sides 8', 'sides 6', '9'], added: 1 },
	{ answers: [MANY_ROLLS, 'sides 8', 'sides 6', 'mystery', 'reveal'], added: 0 },
])('after $answers, done adds $added whole verdicts', async ({ answers, added }) => {
	const before = await countVerdicts(answers);
	const after = await countVerdicts([...answers, 'done']);
	expect(after - before).toBe(added);
});
