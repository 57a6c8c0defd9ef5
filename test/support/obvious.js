// Second derivations: slow, plain, and sharing nothing with the source.

/** The obvious search: keep a string of the last rolls, append, drop the first, compare. Gives 0 if none. */
export function obviousSearch(faces, pattern) {
	let last = '';
	for (let roll = 0; roll < faces.length; roll++) {
		last += faces[roll];
		if (last.length > pattern.length) last = last.slice(1);
		if (last === pattern) return roll + 1;
	}
	return 0;
}

/** Every string of a length over some letters. */
export function everyString(length, letters = '123456') {
	if (length === 0) return [''];
	return everyString(length - 1, letters).flatMap((start) => [...letters].map((letter) => start + letter));
}

/** Steps the chain whose state is the longest useful tail of the rolls. Gives, by roll, each pattern's chance of winning then. */
export function stepPatterns(patterns, rolls, faces = '123456') {
	const tailOf = (text) =>
		patterns.some((pattern) => pattern.startsWith(text)) ? text : tailOf(text.slice(1));
	let states = new Map([['', 1]]);
	return Array.from({ length: rolls }, () => {
		const next = new Map();
		const wins = patterns.map(() => 0);
		for (const [tail, chance] of states) {
			for (const face of faces) {
				const winner = patterns.findIndex((pattern) => (tail + face).endsWith(pattern));
				if (winner >= 0) wins[winner] += chance / faces.length;
				else next.set(tailOf(tail + face), (next.get(tailOf(tail + face)) ?? 0) + chance / faces.length);
			}
		}
		states = next;
		return wins;
	});
}

/** Steps the chain of a game's cash. Gives the chance of going broke at each roll, and of stopping at the goal. */
export function stepGame({ rules, cash, stake }, rolls, goal = Number.POSITIVE_INFINITY) {
	let states = new Map([[cash, 1]]);
	let reached = 0;
	const broke = Array.from({ length: rolls }, () => {
		const next = new Map();
		const add = (amount, chance) => {
			if (amount >= goal) reached += chance;
			else next.set(amount, (next.get(amount) ?? 0) + chance);
		};
		for (const [held, chance] of states) {
			const bet = Math.min(held, stake);
			add(held + (rules === 'classic' ? 2 : 1) * bet, (chance * 8) / 36);
			add(held - bet, (chance * 28) / 36);
		}
		const gone = next.get(0) ?? 0;
		next.delete(0);
		states = next;
		return gone;
	});
	return { broke, reached };
}

/** Adds up numbers. */
export function sum(numbers) {
	return numbers.reduce((a, b) => a + b, 0);
}

/** How far a value is from the right one, as a share of the right one. */
export function relativeError(value, right) {
	return value === right ? 0 : Math.abs(value - right) / Math.abs(right);
}
