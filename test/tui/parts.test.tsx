import { Text } from 'ink';
import { expect, test, vi } from 'vitest';
import { newRun, withMoves } from '../../source/core/challenge/run.ts';
import { Chart, TotalsPanel, totalsChart } from '../../source/tui/parts/charts.tsx';
import { Choices } from '../../source/tui/parts/choices.tsx';
import { Counters } from '../../source/tui/parts/counters.tsx';
import { DicePanel } from '../../source/tui/parts/dice-panel.tsx';
import { FormField } from '../../source/tui/parts/form-field.tsx';
import { Column, VerticallyCentred } from '../../source/tui/parts/layout.tsx';
import { Menu } from '../../source/tui/parts/menu.tsx';
import { Panel } from '../../source/tui/parts/panel.tsx';
import { Picker } from '../../source/tui/parts/picker.tsx';
import { DiceRow, LargeText, Picture } from '../../source/tui/parts/picture.tsx';
import { ProgressBar } from '../../source/tui/parts/progress-bar.tsx';
import { Figures, Table } from '../../source/tui/parts/table.tsx';
import { Centred, Lines, LiveText, NewsText, Prose, Verdict } from '../../source/tui/parts/text.tsx';
import { Track, TrackPanel, trackOfRun } from '../../source/tui/screens/challenge/track.tsx';
import { dollarsChart } from '../support/charts.ts';
import { draw, fakeTheClock } from '../support/draw.tsx';
import { paste } from '../support/keys.js';

const alone = (part, columns, rows, look) => draw(part, { columns, rows, colours: 0, ...look });

test('Panel sets its title and as much of its note as fits into the top edge', () => {
	const panel = alone(
		<Panel
			title="Cash"
			note={[
				['one', 'accent'],
				['two', 'exact'],
			]}
		>
			<Text>in</Text>
		</Panel>,
		22,
		3,
	);
	expect(panel.lines).toEqual(['╭─ Cash ── one  two ─╮', '│ in                 │', '╰────────────────────╯']);
	expect(panel.resize(16, 3).lines[0]).toBe('╭─ Cash ─ two ─╮');
});

test('Picture draws for the size that the layout gives it, and shrinks again', () => {
	const picture = alone(<Picture draw={({ width, height }) => [`${width}x${height}`]} />, 30, 9);
	expect([picture.lines[0], picture.resize(12, 2).lines[0]]).toEqual(['30x9', '12x2']);
});

test('a die at rest has crisp, even pips', () => {
	expect(alone(<DiceRow dice={[{ face: 5 }, { face: 0 }]} />, 15, 4).lines).toEqual([
		'█▀███▀█ ▄▀▀▀▀▀▄',
		'███▀███ █     █',
		'█▀███▀█ █     █',
		'▀▀▀▀▀▀▀  ▀▀▀▀▀',
	]);
});

test('DiceRow grows with its room, and falls back to figures', () => {
	const row = alone(<DiceRow dice={[{ face: 1 }, { face: 6 }]} />, 100, 20);
	expect(row.lines.filter(Boolean).length).toBeGreaterThan(16);
	expect(row.resize(9, 1).frame).toBe(' [1] [6]');
});

test('Large draws the tallest letters that fit, and plain text where none do', () => {
	const large = alone(<LargeText>71</LargeText>, 11, 3);
	expect(large.lines).toEqual(['  ▀▀█ ▄█', '   ▄▀  █', '   ▀  ▀▀▀']);
	expect(large.resize(6, 1).frame).toBe('  71');
});

test('DicePanel tumbles by the clock, the same way for a seed and another way for the next throw', () => {
	fakeTheClock();
	const framesOf = (index) => {
		const shown = { dice: [3, 4], toss: { seed: 'fig', index }, tumbleMs: 780 };
		const panel = alone(<DicePanel shown={shown} />, 47, 14);
		return Array.from({ length: 24 }, () => panel.advance(33).frame);
	};
	const [first, again, next] = [1, 1, 2].map(framesOf);
	expect(new Set(first).size).toBeGreaterThan(19);
	expect(again).toEqual(first);
	expect(next.slice(2, 18).filter((frame) => first.includes(frame))).toEqual([]);
	expect(next.at(-1)).toBe(first.at(-1));
	expect(vi.getTimerCount()).toBe(0);
});

test('Counters count to the new cash', () => {
	fakeTheClock();
	const counters = (cash) => <Counters cash={cash} count={['Rolls', '4']} />;
	const drawn = alone(counters(100), 30, 1);
	expect(drawn.show(counters(200)).advance(200).frame).toMatch(/^Cash \$1[45]\d\.00 {2}Rolls 4$/);
	expect(drawn.advance(300).frame).toBe('Cash $200.00  Rolls 4');
});

test('Menu follows its highlight through more entries than rows', () => {
	const entries = [...'ABCDEFG'].map((letter) => ({ letter, name: 'x', about: 'y' }));
	const at = (highlight) =>
		alone(<Menu entries={entries} highlight={highlight} aboutWidth={0} />, 10, 3).lines;
	expect(at(0)).toEqual(['▶ A  x', '  B  x', '  C  x  ↓']);
	expect(at(4)).toEqual(['  D  x  ↑', '▶ E  x', '  F  x  ↓']);
	expect(at(6)).toEqual(['  E  x  ↑', '  F  x', '▶ G  x']);
});

test('Choices point at one, in a row or in a column', () => {
	expect(alone(<Choices labels={['Yes', 'No']} highlight={1} />, 11, 1).frame).toBe('  Yes ▶ No');
	expect(alone(<Choices labels={['Yes', 'No']} highlight={0} isVertical />, 11, 2).lines).toEqual([
		'▶ Yes',
		'  No',
	]);
});

test('Picker brackets the chosen option', () => {
	const picker = <Picker label="Stake" options={['$5', '$10', '$25', '$50', '$100']} chosen={2} />;
	expect(alone(picker, 40, 1).frame).toBe('Stake ◀  $5  $10 [$25] $50  $100  ▶');
});

test('FormField takes keys and pastes, and marks an error', () => {
	const [onChange, onPasteValues] = [vi.fn(), vi.fn()];
	const message = { text: 'Too big.', isHint: false };
	const field = alone(
		<FormField label="Start" value="12" focused {...{ message, onChange, onPasteValues }} />,
		20,
		2,
	);
	expect(field.lines).toEqual(['Start › 12', '✗ Too big.']);
	field.press('3', paste('4\t5'));
	expect([onChange.mock.calls, onPasteValues.mock.calls]).toEqual([[['123']], [['4\t5']]]);
});

test('ProgressBar fills its width in eighths', () => {
	expect(alone(<ProgressBar share={0.35} />, 10, 1).frame).toBe('███▌░░░░░░');
	expect(alone(<ProgressBar share={1} />, 4, 1, { ascii: true }).frame).toBe('####');
});

test('Table and Figures line up their columns', () => {
	expect(alone(<Table headings={['', 'Mean']} rows={[['123', '7']]} align="lr" />, 9, 2).lines).toEqual([
		'     Mean',
		'123     7',
	]);
	expect(alone(<Figures figures={[['Games', 'one two three']]} />, 15, 2).lines).toEqual([
		'Games  one two',
		'       three',
	]);
});

test('text wraps, centres and is starred', () => {
	expect(alone(<Prose>four five six</Prose>, 9, 2).lines).toEqual(['four five', 'six']);
	expect(alone(<Centred>Again? (y or n)</Centred>, 10, 2).lines).toEqual(['  Again?', ' (y or n)']);
	expect(alone(<NewsText>Won</NewsText>, 9, 1).frame).toBe('  ★ Won');
	expect(alone(<LiveText bold>1,024</LiveText>, 9, 1).styled).toBe('\x1b[1m1,024\x1b[m');
});

test('Column and Middle centre what is small', () => {
	expect(
		alone(
			<VerticallyCentred>
				<Column widest={4}>
					<Text>dice</Text>
				</Column>
			</VerticallyCentred>,
			10,
			3,
		).lines,
	).toEqual(['', '   dice', '']);
});

test('Verdict makes a win a banner, but not an old one', () => {
	expect(alone(<Verdict won>WIN</Verdict>, 3, 1).styled).toBe('\x1b[1;7mWIN\x1b[m');
	expect(
		alone(
			<Verdict won isStale>
				WIN
			</Verdict>,
			3,
			1,
		).styled,
	).toBe('WIN');
});

test('Line, Bars and TotalsPanel use the height that they are given', () => {
	const totals = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
	for (const part of [
		<Chart key="line" chart={dollarsChart([100, 200, 0])} />,
		<Chart key="bars" chart={totalsChart(totals)} />,
		<TotalsPanel key="panel" totals={totals} flexGrow={1} />,
	]) {
		expect(alone(part, 60, 40).lines.filter((line) => /[\u2801-\u28ff█]/.test(line)).length).toBeGreaterThan(
			26,
		);
	}
});

test('Track shows each payout, what the throws so far won or lost, and which is next', () => {
	const run = withMoves(newRun('0'), [10, 25]);
	const view = { ...trackOfRun(run), track: run.track.slice(0, 4) };
	expect(alone(<Track view={view} />, 28, 2).text).toBe(' 2× 2× 5× 4× +20 +50 ▲');
	expect(alone(<TrackPanel view={view} table={run.table} rerolls={3} />, 60, 4).lines[0]).toContain(
		'Rerolls 3 ●●●○○',
	);
});

test('Picker marks the option that is chosen', () => {
	expect(alone(<Picker label="Page" options={['One', 'Two']} chosen={1} />, 30, 1).text).toMatch(
		/Page ◀ One \[Two\] ▶/,
	);
});

test('Lines starts each on a row of its own, and wraps it', () => {
	expect(alone(<Lines lines={['one', 'two three']} />, 6, 3).lines).toEqual(['one', 'two', 'three']);
});
