// What every parser returns: the value that it read, or the problem that made it refuse the input.
// A problem holds only facts. `words/problems.ts` turns it into a message.

import { facesOf } from '../fair/die.ts';
import type { RollsProblem } from '../fair/problem.ts';

/**
 * Names a number that must lie in a range, so that a message can say which number was wrong.
 * `within` is the number of rolls in a question such as "what is the chance within 100 rolls?".
 */
export type Quantity =
	'trials' | 'threads' | 'faces' | 'within' | 'cash' | 'goal' | 'sides' | 'dice' | 'throws' | 'times';

/** Why a Roman numeral is not in the standard form. */
export type RomanFault =
	// A letter stands more than `most` times in a row, as in IIII or VV.
	| { readonly rule: 'repeat'; readonly letter: string; readonly most: number }
	// A letter is subtracted from one that it may not be, as in IC.
	| { readonly rule: 'subtraction'; readonly smaller: string; readonly larger: string }
	// The letters are out of order in some other way, as in IXI.
	| { readonly rule: 'order' };

/** The problems that carry no details beyond their kind. */
export type PlainProblem =
	| { readonly kind: 'lineTooLong' | 'noNumber' | 'notStake' }
	// These are about patterns, which are sequences of a die's faces or of a coin's tosses.
	| { readonly kind: 'coinsAndFaces' | 'noFaces' | 'samePatterns' }
	// These are from the counting tool, which counts by an interval, either up to a maximum or a number of times.
	| { readonly kind: 'intervalNotPositive' | 'maximumTooSmall' | 'tooFewTimes' }
	// These are from the converter of Roman numerals. `romanMixed` is a mix of digits and Roman letters.
	| { readonly kind: 'noRoman' | 'romanZero' | 'romanNegative' }
	| { readonly kind: 'romanFraction' | 'romanTooLarge' | 'romanMixed' };

type NumberProblem =
	// The text is not a whole number. `comma` means that its commas do not separate thousands.
	| { readonly kind: 'notNumber' | 'fraction' | 'comma' | 'exponent'; readonly text: string }
	| { readonly kind: 'tooManyDigits'; readonly digits: number }
	| { readonly kind: 'outOfRange'; readonly quantity: Quantity; readonly min: number; readonly max: number }
	// An amount of money is not a multiple of $5.
	| { readonly kind: 'moneyStep'; readonly quantity: Quantity };

type PatternProblem =
	| { readonly kind: 'badFace' | 'badToss'; readonly character: string }
	// `count` is how many faces are missing, or how many are extra.
	| { readonly kind: 'facesMissing' | 'facesOver'; readonly count: number }
	// A pattern is over the limit on its length.
	| { readonly kind: 'tooManyFaces' | 'tooManyTosses'; readonly length: number }
	// One pattern of a race contains the other.
	| { readonly kind: 'patternInside'; readonly inner: string; readonly outer: string };

type NumeralProblem =
	| { readonly kind: 'romanLetter'; readonly character: string }
	| {
			readonly kind: 'romanForm';
			readonly text: string;
			readonly fault: RomanFault;
			/** The standard way to write the numeral. Absent if its value is unclear. */
			readonly standard?: string;
	  };

/** Every reason to refuse input. */
export type Problem =
	| RollsProblem
	| PlainProblem
	| NumberProblem
	| PatternProblem
	| NumeralProblem
	| { readonly kind: 'seedLength'; readonly length: number }
	// The text is not the name of one of the game's sets of rules.
	| { readonly kind: 'notRules'; readonly text: string };

export type Refusal = { readonly ok: false; readonly problem: Problem };
export type Parsed<Value> = { readonly ok: true; readonly value: Value } | Refusal;

/** A parser's result for good input. */
export function accept<Value>(value: Value): Parsed<Value> {
	return { ok: true, value };
}

/** A parser's result for bad input. */
export function refuse(problem: Problem): Refusal {
	return { ok: false, problem };
}

/** Whether the input is only unfinished, so that more typing may yet put it right. */
export function isUnfinished(problem: Problem): boolean {
	const { kind } = problem;
	// A count must be typed for each face of a die. This problem is raised both for too few and for too many.
	if (kind === 'typedCounts') return problem.given < facesOf(problem.die).length;
	return kind === 'noNumber' || kind === 'noFaces' || kind === 'facesMissing' || kind === 'noRoman';
}
