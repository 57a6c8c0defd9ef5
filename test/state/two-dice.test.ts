import { expect, test } from 'vitest';
import { after, open, start, times } from '../support/state.ts';

const opened = after([open('twoDice')], start({ animate: true }));
const runTo = (count) => ({ type: 'throwTo', count });

test('a throw counts when it lands, and is kept even if the screen is left first', () => {
	const thrown = after(['throwOnce'], opened);
	const counts = [[], ['land'], ['back', open('twoDice')]].map(
		(next) => after(next, thrown).screen.throws.count,
	);
	expect(counts).toEqual([0, 1, 1]);
});

test('a run stops exactly at its count', () => {
	const { screen } = after([runTo(100), ...times(200, 'throwMore')], opened);
	expect([screen.throws.count, screen.until]).toEqual([100, undefined]);
});

test.each(['pauseThrows', 'toggleHelp', open('summary')])('%o pauses a run', (action) => {
	expect(after([runTo(100), action, 'throwMore'], opened).screen.throws.count).toBe(1);
});

test('Reset takes a new seed only if the old one was thrown', () => {
	expect(after(['resetThrows'], opened).screen.throws.seed).toBe('fig');
	expect(after(['throwOnce', 'resetThrows'], opened).screen.throws.seed).not.toBe('fig');
});
