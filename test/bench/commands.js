import { inTurns, median, row, timeBareNode, timeCommand } from './measure.js';

// The costliest questions within the limits.
const EXACT = [
	'odds sequence 1111111111111111 --within 1000000000000000',
	'odds race 1111111111111111 2111111111111111',
	'odds game --cash 5 --stake 100 --goal 6400 --within 10000',
	'odds game --cash 4995 --stake 25 --goal 6400 --within 10000',
	'odds game --cash 4995 --stake 100 --within 10000',
	'odds game --cash 5000 --within 10000 --rules even',
];

// The longest list of totals, and the tails with the most terms to add up, which are those near the mean.
const ROLLS = [
	'odds roll --dice 20 --sides 100',
	'odds roll --dice 20 --sides 100 --total 20-1009 --throws 100000 --times 50000',
];

function slowestOf(timings) {
	return timings.toSorted((a, b) => median(a) - median(b)).at(-1);
}

async function oddsRollRow() {
	const commands = ROLLS.map((args) => () => timeCommand(args));
	const [bare, ...rolls] = await inTurns(21, [timeBareNode, ...commands]);
	return row('odds roll at its limits', 'ms', slowestOf(rolls), ['node -e 0', bare], { most: 5 });
}

/** How long commands take, beside starting Node at all. */
export async function measureCommands() {
	const commands = ['roll', 'odds challenge', ...EXACT].map((args) => () => timeCommand(args));
	const [bare, roll, ...exact] = await inTurns(21, [timeBareNode, ...commands]);

	const races = ['THH HHT', '211 112'].map(
		(race) => () => timeCommand(`simulate race ${race} --trials 1000000`),
	);
	const [coins, dice] = await inTurns(7, races);
	return [
		row('A million races of coins', 'ms', coins, ['of three dice', dice], { most: 1 }),
		row('roll', 'ms', roll, ['node -e 0', bare], { most: 2 }),
		row('Slowest exact answer', 'ms', slowestOf(exact), ['node -e 0', bare], { most: 5 }),
		await oddsRollRow(),
	];
}
