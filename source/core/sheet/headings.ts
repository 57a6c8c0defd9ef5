// What headings and labels say. Only a few languages are known, so these are only hints beside a sheet's numbers.

/** A column under one of these words may number the rows, or may hold the rolls. */
const THROW_OR_PLAYER_WORDS = 'throw|trial|turn|round|attempt|table|set|class|game|student|pupil|player';

/** A column under one of these words, or under one of `DETAIL_WORDS`, does not hold rolls. */
const GROUP_WORDS = 'group|team|pair|gruppe|groupe|équipe|grupo|equipo';
const DETAIL_WORDS = 'name|row|index|session|sides|age|year|grade|period|mod|modifier|bonus';

/** Matches a heading if the whole of it fits one of the patterns. Letter case and a final colon are ignored. */
function anyOf(...patterns: string[]): RegExp {
	return new RegExp(`^(${patterns.join('|')}):?$`, 'iu');
}

/** The headings that are known, by what they say of the cells under them. A heading may have several meanings. */
const MEANINGS = {
	// `Total` and `Sum` are here because the totals of two dice take the place of faces.
	faces: anyOf('(die |dice )?(faces?|sides?|values?|pips?)', 'outcome|score|total|sum|augenzahl|valeur|cara'),
	counts: anyOf(
		'n|counts?( of .*)?|freq(uency)?|tally|times|observed( count| frequency)?',
		'anzahl|(absolute )?häufigkeit|effectifs?|frecuencia',
	),
	throwOrPlayer: anyOf(THROW_OR_PLAYER_WORDS),
	group: anyOf(GROUP_WORDS),
	// This is a heading such as `Roll 3`, which always stands over rolls.
	numberedRoll: anyOf(
		`.*(roll|die|dice|toss|wurf|würfel|lancer|dé|dado|tirada|${THROW_OR_PLAYER_WORDS})[\\W_]*\\d+`,
	),
	// The column says whose row it is, or which, and so holds no rolls.
	label: anyOf(
		GROUP_WORDS,
		DETAIL_WORDS,
		// `Pupil ID`, `No.` and `Roll #`, and the heading that pandas gives to row numbers.
		'(\\w+[ _])?(id|n[or]\\.?)|\\w* ?#|unnamed: 0',
		`(roll|die|dice|${THROW_OR_PLAYER_WORDS}|${GROUP_WORDS}|${DETAIL_WORDS})[ _]?number`,
		// An online form's question, such as `Which group are you in?`, unless it goes on to ask about a roll.
		'(which|what is your|your) (group|team|pair|table|class)(?!.*(roll|di[ec]|got|result|score)).*',
	),
	sum: anyOf('(.* )?(sub)?totals?( .*)?|sum|all|summe|gesamt|somme|suma'),
	statistic: anyOf(
		'(class )?(average|mean|median|mode)|minimum|maximum|range|rank|variance|st(andard|d)?\\.? ?dev.*',
		'mittelwert|durchschnitt|moyenne|promedio',
	),
	expected: anyOf('(expected|theoretical|erwartet|théorique|esperad).*'),
	running: anyOf('(cumulative|running|kumuliert|cumul|acumulad).*'),
	// `d%` is left out, since it is the name of the die with a hundred sides.
	shares: anyOf('(?!d%$).*(%|percent|pct|proportion|probab|\\bshares?\\b).*'),
};

/** Whether a heading or a label has one of some meanings. */
export function means(heading: string, ...meanings: (keyof typeof MEANINGS)[]): boolean {
	return meanings.some((meaning) => MEANINGS[meaning].test(heading));
}

/** Whether a heading is such as Group, Throw or Pupil, so that the numbers under it may only say which row is which. */
export function mayLabelRows(heading: string): boolean {
	return means(heading, 'label', 'throwOrPlayer');
}

/** The first number in a heading or a label, as in `Cara 1`, or NaN. */
export function numberIn(label: string): number {
	return Number(/\d+/.exec(label)?.[0]);
}

/** A heading with `#` in place of its first number, so that `Cara 1` and `Cara 2` both give `Cara #`. */
export function wordingOf(heading: string): string {
	return heading.replace(/\d+/, '#');
}
