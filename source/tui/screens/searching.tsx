import { expectedRolls, waitingChance } from '../../core/odds/waiting.ts';
import { matchedFaces } from '../../core/rules/sequence.ts';
import { isSpeedingUp } from '../../core/simulation/pace.ts';
import { lastRolls } from '../../state/search.ts';
import type { Search } from '../../state/state.ts';
import { bar } from '../../words/charts/bar.ts';
import { spaced } from '../../words/dice.ts';
import { number } from '../../words/format.ts';
import { ENTRIES } from '../../words/menu.ts';
import { bestSoFar, finishedByNow, paceWords } from '../../words/search.ts';
import { diceRow } from '../art/die.ts';
import { Page } from '../components/frame.tsx';
import { pad, reserve, spread, stack, wrap } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { useView } from '../view.ts';

const LABEL_WIDTH = 14;
const TAPE_FACES = 18;

/** The last rolls, newest on the right, and a rule under those that match the start of the pattern. */
function tapeLines({ seed, pattern, progress }: Search, theme: Theme): [string, string] {
	const tape = lastRolls(seed, progress.rolls, TAPE_FACES);
	const matched = spaced(pattern.slice(0, matchedFaces(tape, pattern)));
	const rest = spaced(tape).slice(0, spaced(tape).length - matched.length);
	return [
		rest + theme.paint('good', theme.paint('strong', matched)),
		' '.repeat(rest.length) + theme.paint('good', theme.glyphs.rule.repeat(matched.length)),
	];
}

/** A search under way. */
export function SearchingScreen({ search }: { search: Search }) {
	const { theme, room } = useView();
	const { pattern, progress, paused } = search;
	const { width } = room;
	const muted = (text: string) => theme.paint('muted', text);
	const status = paused
		? theme.invert(' paused ')
		: muted(isSpeedingUp(search) ? 'speeding up' : 'full speed');

	const words = paceWords(progress.rolls, progress.perSecond);
	const rolls = theme.paint('strong', words.rolls);
	const speed = paused ? '' : words.speed;
	const expected = muted(`expected: ${number(expectedRolls(pattern))}`);
	const best = bestSoFar(progress.best, pattern);
	const [tape, underline] = tapeLines(search, theme);
	const chance = [
		bar(waitingChance(pattern)(progress.rolls), width, theme),
		...wrap(width, finishedByNow(pattern, progress.rolls)),
	];
	const wanted = theme.paint('strong', spaced(pattern));

	if (!room.roomy) {
		const lines = [
			muted('Looking for'),
			wanted,
			muted('Last rolls'),
			tape,
			underline,
			best,
			rolls,
			speed,
			expected,
			'',
		];
		return <Page title={ENTRIES.search.name} status={status} lines={[...lines, ...chance]} />;
	}

	const labelled = (label: string, text: string) => muted(label.padEnd(LABEL_WIDTH)) + text;
	const dice = [...pattern].map(
		(face, index) => ({ face: Number(face), skin: index < progress.best ? 'lucky' : 'plain' }) as const,
	);
	const lines = stack(
		['', ...reserve(diceRow(dice, { width, height: 8 }, theme), 4)],
		[
			spread(labelled('Looking for', wanted), best, width),
			labelled('Last rolls', tape),
			labelled('', underline),
		],
		[spread(pad(rolls, 26) + speed, expected, width)],
		chance,
	);
	return <Page title={ENTRIES.search.name} status={status} lines={lines} />;
}
