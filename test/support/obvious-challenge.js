// The challenge worked out the slow and obvious way. It knows each target only by its name, and shares no code with
// the program.

const STAKES = [5, 10, 25, 50, 100];
const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

/** Whether two faces meet the target of this name. */
export function meets(name, first, second) {
	const total = first + second;
	if (name === 'doubles') return first === second;
	if (name === 'a six') return first === 6 || second === 6;
	if (name === 'no six') return first !== 6 && second !== 6;
	if (name === 'even') return total % 2 === 0;
	if (name === '7 or 11') return total === 7 || total === 11;
	if (name.endsWith('or more')) return total >= Number.parseInt(name, 10);
	if (name.endsWith('or less')) return total <= Number.parseInt(name, 10);
	return total === Number(name);
}

/** How many of the 36 throws meet a target. */
export function waysOf(name) {
	return THROWS.filter(([first, second]) => meets(name, first, second)).length;
}

/** How many faces of the other die win beside a face that is kept. */
export function savesWith(name, kept) {
	return FACES.filter((face) => meets(name, kept, face)).length;
}

/**
 * Solves a run's track by trying every stake on all 36 throws, and every miss with either die kept or neither.
 * Gives a function that lists the moves open to a run with the chance that each leaves, the safer moves first.
 */
export function obviousSolver({ table: { goal }, track }) {
	const known = new Map();
	const outcomesByThrow = track.map(({ target: { name } }) =>
		THROWS.map(([first, second]) => ({
			isWin: meets(name, first, second),
			saves: Math.max(savesWith(name, first), savesWith(name, second)),
		})),
	);

	function afterThrow(made, cash, rerolls, stake) {
		const bet = Math.min(stake, cash);
		return {
			win: chanceAt(made + 1, cash + track[made].pays * bet, rerolls),
			loss: chanceAt(made + 1, cash - bet, rerolls),
		};
	}

	const ofReroll = ({ win, loss }, saves) => (saves * win + (6 - saves) * loss) / 6;

	function ofStake(made, cash, rerolls, stake) {
		const kept = afterThrow(made, cash, rerolls, stake);
		const spent = rerolls > 0 ? afterThrow(made, cash, rerolls - 1, stake) : { win: 0, loss: 0 };

		let total = 0;
		for (const { isWin, saves } of outcomesByThrow[made]) {
			total += isWin ? kept.win : Math.max(kept.loss, ofReroll(spent, saves));
		}
		return total / 36;
	}

	function chanceAt(made, cash, rerolls) {
		if (cash >= goal) return 1;
		if (cash === 0 || made === track.length) return 0;

		const key = 100_000 * made + 10 * cash + rerolls;
		if (!known.has(key))
			known.set(key, Math.max(...STAKES.map((stake) => ofStake(made, cash, rerolls, stake))));
		return known.get(key);
	}

	return function optionsFor({ position: { throwsMade: made, cash, rerolls }, miss }) {
		if (!miss)
			return STAKES.map((move) => ({
				move,
				chance: ofStake(made, cash, rerolls, move),
				afterLoss: afterThrow(made, cash, rerolls, move).loss,
			}));

		const saves = Math.max(...miss.firstDice.map((face) => savesWith(miss.target.name, face)));
		return [
			{ move: 'pass', chance: afterThrow(made, cash, rerolls, miss.stake).loss },
			{ move: 'reroll', chance: ofReroll(afterThrow(made, cash, rerolls - 1, miss.stake), saves) },
		];
	};
}

/** The first of the options that no other beats. */
export function firstBest(options) {
	return options.find(({ chance }) => options.every((other) => other.chance - chance < 1e-13));
}
