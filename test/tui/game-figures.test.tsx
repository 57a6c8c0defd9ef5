import { stripVTControlCharacters } from 'node:util';
import { act } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { largeText } from '../../source/tui/art/lettering.ts';
import { cashChart } from '../../source/tui/charts/cash.ts';
import { createTheme } from '../../source/tui/theme.ts';
import { fakeTheClock, openApp } from '../support/app.tsx';
import { LEFT, RIGHT } from '../support/keys.js';

const PLAIN = createTheme({ ascii: false, colours: 0 });

/** Where the large cash is at 80x24. */
const FIGURE = { left: 48, top: 3, width: 25, height: 4 };

function plainLines(lines) {
	return lines.map((line) => stripVTControlCharacters(line).trimEnd());
}

/** Reads the large digits, by finding the amount that is drawn just as they are. */
function largeCashOf({ lines }) {
	const { left, top, width, height } = FIGURE;
	const shown = lines.slice(top, top + height).map((line) => line.slice(left, left + width).trimEnd());
	const drawingOf = (cash) => plainLines(largeText(`$${cash}`, '', 'accent', FIGURE, PLAIN));

	const amounts = Array.from({ length: 400 }, (_, cash) => cash);
	return amounts.find((cash) => drawingOf(cash).join() === shown.join());
}

/** The chance that stands under each stake. */
function chancesByStake({ lines }) {
	const row = lines.findIndex((line) => /◀.*\$5/.test(line));
	const stakes = [...lines[row].matchAll(/\$\d+/g)];
	const chances = [...lines[row + 1].matchAll(/\S+%/g)];

	const chanceUnder = ({ index }) =>
		chances.find((chance) => chance.index <= index + 1 && index + 1 < chance.index + chance[0].length)?.[0];
	return Object.fromEntries(stakes.map((stake) => [stake[0], chanceUnder(stake)]));
}

describe('the counters', () => {
	test('give the cash in large digits, with its change and the count of rolls', () => {
		const app = openApp({ colours: 0 }).press('l');
		expect(largeCashOf(app)).toBe(100);
		expect(app.text).toContain('Rolls 0');

		app.press(' ');
		expect(largeCashOf(app)).toBe(95);
		expect(app.text).toMatch(/Rolls 1 .* -\$5 /);

		app.press('    ');
		expect(largeCashOf(app)).toBe(90);
		expect(app.text).toMatch(/Rolls 5 .* \+\$10 /);
	});

	test('wait for the dice to land, count to the new cash, and then rest', () => {
		fakeTheClock();
		const app = openApp({ seed: 'c', colours: 0, animate: true }).press('l', RIGHT.repeat(3), ' ');
		expect(largeCashOf(app.advance(700))).toBe(100);

		const midway = largeCashOf(app.advance(90).advance(200));
		expect(midway).toBeGreaterThan(100);
		expect(midway).toBeLessThan(200);

		expect(largeCashOf(app.advance(2000))).toBe(200);
		expect(vi.getTimerCount()).toBe(0);
	});

	test('are drawn in strokes in ASCII', () => {
		const { frame } = openApp({ ascii: true }).press('l  ');
		expect(frame).toMatch(/ _ {3}_ .*\n.*\$ \|_\| \| \|.*\n.* _\| \|_\|/);
	});
});

describe('the stakes', () => {
	test.each([
		[80, 24],
		[40, 16],
	])('each have their exact chance under them at %dx%d', (columns, rows) => {
		const app = openApp({ columns, rows }).press('l');
		const fromTheStart = { $5: '0.06%', $10: '2.3%', $25: '17%', $50: '30%', $100: '22%' };

		expect(chancesByStake(app)).toEqual(fromTheStart);
		expect(chancesByStake(app.press(RIGHT.repeat(4)))).toEqual(fromTheStart);
	});

	test('have chances that follow the cash and the rules', () => {
		const fromFifty = chancesByStake(openApp().press('l', RIGHT.repeat(3), ' '));
		expect(fromFifty).toMatchObject({ $5: '<0.01%', $50: '10%' });

		// From $50, a stake of $100 bets $50 and then $100, so with p = 2/9 its chance is p^2 / (1 - p(1 - p)).
		const lostFifty = openApp().press('l', RIGHT.repeat(3), ' ');
		act(() => lostFifty.session.dispatch({ type: 'game/setStake', stake: 100 }));
		expect(chancesByStake(lostFifty)).toMatchObject({ $50: '6.0%' });

		// Under even rules, two stakes of $50 are a gambler's ruin: 1 / (1 + 3.5^2).
		expect(chancesByStake(openApp({ rules: 'even' }).press('l'))).toMatchObject({ $50: '7.5%', $100: '22%' });
	});

	test('never show more than the cash, and offer all of it once', () => {
		const fromNinety = openApp().press('l  ', RIGHT.repeat(4));
		expect(fromNinety.text).toMatch(/you lose \$90\.00\..*\$25 \$50 \[\$90\] ▶/);

		// Two losses at $5, and one each at $50 and $25, leave $15.
		const fromFifteen = openApp().press('l  ', RIGHT.repeat(3), ' ', LEFT, ' ', RIGHT.repeat(3));
		expect(fromFifteen.text).toContain('◀ $5 $10 [$15] ▶');
		expect(fromFifteen.press(LEFT).text).toContain('◀ $5 [$10] $15 ▶');
	});

	test('bring the rules back when they change, until the next roll', () => {
		const app = openApp().press('l ', LEFT);
		expect(app.text).not.toContain('If you roll');
		expect(app.press(RIGHT).text).toContain('you win $20.00');
		expect(app.press(' ').text).not.toContain('If you roll');
	});
});

test('a winning total is lit, even without colour', () => {
	const { styled } = openApp({ colours: 0 }).press('l     ');
	const totals = styled.split('\n').find((line) => line.includes('Rolled'));
	expect(totals).toContain('6  9  9  9  \x1b[1;7m 7 \x1b[m');
});

test.each([
	[80, 24],
	[40, 16],
	[120, 36],
])('at %dx%d the stakes and the table stay put through a new stake, a goal and a loss', (columns, rows) => {
	const app = openApp({ seed: '0', columns, rows }).press('l');
	const layout = () => ({
		stakesRow: app.lines.findIndex((line) => line.includes('◀')),
		lastRowOfCloth: app.styled.split('\n').findLastIndex((line) => line.includes('48;5;22')),
	});
	const atFirst = layout();
	expect(atFirst.lastRowOfCloth).toBeGreaterThan(0);

	for (const keys of [RIGHT.repeat(4), ' ', ' ', LEFT]) {
		app.press(keys);
		expect(layout()).toEqual(atFirst);
	}
});

describe('the chart of cash', () => {
	test('fills its room from the third roll', () => {
		expect(plainLines(cashChart([[100, 95, 90, 85]], { width: 17, height: 4 }, PLAIN))).toEqual([
			'$100┤▄▄▄·········',
			' $95┤▀▀▀ ▄▄▄',
			' $90┤    ▀▀▀ ▄▄▄',
			' $85┤        ▀▀▀',
		]);
	});

	test('keeps a brief peak when a column covers many rolls', () => {
		const history = Array.from({ length: 1001 }, (_, roll) => (roll === 503 ? 300 : 100));
		const [topRow] = plainLines(cashChart([history], { width: 15, height: 3 }, PLAIN));
		expect(topRow).toBe('$300┤     ▄');
	});

	test('shows the latest games when they do not all fit', () => {
		const games = Array.from({ length: 9 }, () => [100, 0]);
		expect(plainLines(cashChart(games, { width: 11, height: 4 }, PLAIN)).at(-1)).toBe('     7 8 9');
	});
});

test.each([4, 6, 9, 14])(
	'a chart of %d rows labels the starting cash, wherever the round ticks fall',
	(height) => {
		for (const peak of [125, 160, 350, 900]) {
			const lines = plainLines(cashChart([[100, peak, 0]], { width: 30, height }, PLAIN));
			expect(lines.filter((line) => line.includes('$100'))).toEqual([
				expect.stringMatching(/^ *\$100.*[.·]$/),
			]);
		}
	},
);
