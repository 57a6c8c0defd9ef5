import { expect, test } from 'vitest';
import { after, edit, open } from '../support/state.ts';

const paste = (text) => ({ type: 'form/fill', text });

test('Enter walks through a count, and past its last field only once the count is valid', () => {
	const filled = after([open('countTo'), edit('1'), 'form/submit', edit('2'), 'form/submit']);
	expect(after([edit('2'), 'form/submit'], filled).screen).toMatchObject({ focus: 2, hasPressedEnter: true });
	expect(after([edit('9'), 'form/submit'], filled).screen.focus).toBe(3);
});

test('a paste fills the fields from the focus on, or none of them', () => {
	const atSecondField = after([open('countTo'), { type: 'form/moveFocus', by: 1 }]);
	expect(after([paste('2\t9')], atSecondField).drafts.countTo).toEqual({ interval: '2', maximum: '9' });

	const refused = after([paste('1\t2\t9')], atSecondField);
	expect(refused.drafts).toEqual({});
	expect(refused.notice).toEqual({ kind: 'tooManyValues', values: 3, fields: 2 });
});

test('Enter keeps a Roman conversion and clears its field, but leaves a wrong one to be mended', () => {
	const sent = after([open('roman'), edit('xiv'), 'form/submit']);
	expect(sent.converted.number).toBe(14);
	expect(sent.drafts.roman).toEqual({});

	expect(after([edit('iiii'), 'form/submit'], sent)).toMatchObject({
		converted: { number: 14 },
		drafts: { roman: { roman: 'iiii' } },
	});
});
