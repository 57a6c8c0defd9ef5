import { expect, test } from 'vitest';
import { after, open, start, times } from '../support/state.ts';

const opened = after([open('twoDice')], start({ animate: true }));
const runTo = (count) => ({ type: 'twoDice/runTo', count });

test('a throw counts when it lands, and is kept even if the screen is left first', () => {
	const thrown = after(['twoDice/roll'], opened);
	const countAfter = (actions) => after(actions, thrown).screen.throws.count;

	expect(countAfter([])).toBe(0);
	expect(countAfter(['twoDice/land'])).toBe(1);
	expect(countAfter(['app/back', open('twoDice')])).toBe(1);
});

test('automatic throwing stops exactly at its target', () => {
	const { screen } = after([runTo(100), ...times(200, 'twoDice/runOn')], opened);
	expect(screen.throws.count).toBe(100);
	expect(screen.until).toBeUndefined();
});

test.each(['twoDice/pause', 'app/toggleHelp', open('summary')])('%o pauses automatic throwing', (action) => {
	expect(after([runTo(100), action, 'twoDice/runOn'], opened).screen.throws.count).toBe(1);
});

test('Reset takes a new seed only if the old one was thrown', () => {
	expect(after(['twoDice/reset'], opened).screen.throws.seed).toBe('fig');
	expect(after(['twoDice/roll', 'twoDice/reset'], opened).screen.throws.seed).not.toBe('fig');
});
