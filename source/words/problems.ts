// Writes the message for each problem, which is the reason that a parser gives for refusing some input.

import { MAX_SEED_LENGTH } from '../core/dice/seed.ts';
import { MAX_LINE_LENGTH } from '../core/input/lines.ts';
import type { PlainProblem, Problem, Quantity, RomanFault } from '../core/input/problem.ts';
import { MAX_DIGITS } from '../core/input/whole-number.ts';
import { MONEY_STEP, RULE_SETS, STAKES } from '../core/rules/lucky.ts';
import { MAX_ROMAN } from '../core/rules/roman.ts';
import { MAX_FACES } from '../core/rules/sequence.ts';
import { counted, dollars, list, number } from './format.ts';
import { patternText } from './pattern.ts';
import { describeRollsProblem } from './sheet/problems.ts';
import { excerpt } from './visible.ts';

const QUANTITY_NAMES: Record<Quantity, string> = {
	trials: 'The number of trials',
	threads: 'The number of threads',
	faces: 'The number of faces',
	within: 'The number of rolls',
	cash: 'The cash',
	goal: 'The goal',
	sides: 'The number of sides',
	dice: 'The number of dice',
	throws: 'The number of throws',
	times: 'The number of times',
};

/** The Roman letters for 5, 50 and 500. */
const NEVER_SUBTRACTED = 'VLD';

/** States the rule of Roman numerals that a numeral breaks. */
function brokenRomanRule(fault: RomanFault): string {
	switch (fault.rule) {
		case 'repeat':
			return fault.most === 1
				? `${fault.letter} is never repeated`
				: `${fault.letter} may stand at most ${fault.most} times in a row`;
		case 'subtraction':
			return NEVER_SUBTRACTED.includes(fault.smaller)
				? `${fault.smaller} is never subtracted`
				: `${fault.smaller} cannot be subtracted from ${fault.larger}`;
		case 'order':
			return 'thousands, hundreds, tens and units must come once each, in that order';
	}
}

/** The problems whose message never varies. */
const FIXED_MESSAGES: Record<PlainProblem['kind'], string> = {
	lineTooLong: `That is too long: the limit is ${number(MAX_LINE_LENGTH)} characters.`,
	noNumber: 'Please enter a whole number.',
	notStake: `The stake must be ${list(STAKES.map(dollars), 'or')}.`,
	coinsAndFaces: 'Use either die faces or coins (H and T), not both.',
	noFaces: `Please enter 1 to ${MAX_FACES} die faces, each from 1 to 6.`,
	samePatterns: 'The two patterns are the same: they must differ.',
	intervalNotPositive: 'The interval must be positive, or the count would never reach the maximum.',
	maximumTooSmall:
		'The ending number needs to be at least one counting interval larger than the starting number!',
	tooFewTimes: 'You need to count at least 2 times.',
	noRoman: `Please enter a number from 1 to ${MAX_ROMAN}, or a Roman numeral.`,
	romanZero: 'Roman numerals have no zero: they start at 1.',
	romanNegative: 'Roman numerals have no negative numbers: they start at 1.',
	romanFraction: 'Roman numerals have no fractions: use a whole number.',
	romanTooLarge: `Standard Roman numerals stop at ${MAX_ROMAN}, since M may stand at most 3 times in a row.`,
	romanMixed: 'Use either digits or Roman letters, not both.',
};

function hasFixedMessage(problem: Problem): problem is PlainProblem {
	return problem.kind in FIXED_MESSAGES;
}

/** Says why input was refused, in one line that is safe to print. */
export function describeProblem(problem: Problem, isSpoken = false): string {
	if (hasFixedMessage(problem)) return FIXED_MESSAGES[problem.kind];

	switch (problem.kind) {
		case 'seedLength': {
			const fault = problem.length === 0 ? 'is empty' : `has ${number(problem.length)}`;
			return `A seed needs 1 to ${MAX_SEED_LENGTH} characters, and this one ${fault}.`;
		}
		case 'notNumber':
			return `${excerpt(problem.text)} is not a number.`;
		case 'fraction':
			return `${excerpt(problem.text)} is not a whole number: leave out the point or fraction.`;
		case 'comma':
			return `${excerpt(problem.text)} is not a whole number: a comma only separates thousands, as in 1,000.`;
		case 'exponent':
			return `${excerpt(problem.text)} has an exponent: write the number out in digits.`;
		case 'tooManyDigits':
			return `That number has ${number(problem.digits)} digits, and the limit is ${MAX_DIGITS}.`;
		case 'outOfRange': {
			const isMoney = problem.quantity === 'cash' || problem.quantity === 'goal';
			const format = isMoney ? dollars : number;
			return `${QUANTITY_NAMES[problem.quantity]} must be from ${format(problem.min)} to ${format(problem.max)}.`;
		}
		case 'moneyStep':
			return `${QUANTITY_NAMES[problem.quantity]} must be in steps of ${dollars(MONEY_STEP)}.`;
		case 'notRules':
			return `The rules are ${list(RULE_SETS, 'or')}, not "${excerpt(problem.text)}".`;
		case 'badFace':
			return `${excerpt(problem.character)} is not a proper die face value.`;
		case 'badToss':
			return `${excerpt(problem.character)} is not a side of a coin: use H and T.`;
		case 'facesMissing':
			return `${counted(problem.count, 'face is', 'faces are')} missing.`;
		case 'facesOver':
			return `That is ${counted(problem.count, 'face')} too many.`;
		case 'tooManyFaces':
			return `That pattern has ${number(problem.length)} faces, and the limit is ${MAX_FACES}.`;
		case 'tooManyTosses':
			return `That pattern has ${number(problem.length)} tosses, and the limit is ${MAX_FACES}.`;
		case 'patternInside':
			return `${patternText(problem.outer, isSpoken)} contains ${patternText(problem.inner, isSpoken)}, so it could never come first.`;
		case 'romanLetter':
			if (problem.character === ' ') return 'A Roman numeral has no spaces in it.';
			return `${excerpt(problem.character)} is not a Roman letter: they are I, V, X, L, C, D and M.`;
		case 'romanForm': {
			const advice = problem.standard ? ` Write ${problem.standard}.` : '';
			return `${excerpt(problem.text)} is not standard: ${brokenRomanRule(problem.fault)}.${advice}`;
		}
		default:
			return describeRollsProblem(problem);
	}
}
