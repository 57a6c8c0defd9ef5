import { facesOf } from '../fair/die.ts';
import type { RollsProblem } from '../fair/problem.ts';

/** The numbers that have a range, by the name a refusal gives them. */
export type Quantity = 'trials' | 'threads' | 'faces' | 'within' | 'cash' | 'goal' | 'sides';

/** Why a Roman numeral is not in the standard form. */
export type RomanFault =
	| { readonly rule: 'repeat'; readonly letter: string; readonly most: number }
	| { readonly rule: 'subtraction'; readonly smaller: string; readonly larger: string }
	| { readonly rule: 'order' };

/** The reasons that need no more facts. */
export type PlainProblem =
	| { readonly kind: 'lineTooLong' | 'noNumber' | 'notStake' | 'coinsAndFaces' | 'noFaces' }
	| { readonly kind: 'samePatterns' | 'intervalNotPositive' | 'maximumTooSmall' | 'tooFewTimes' }
	| { readonly kind: 'noRoman' | 'romanZero' | 'romanNegative' }
	| { readonly kind: 'romanFraction' | 'romanTooLarge' | 'romanMixed' };

/** Every reason to refuse input, as facts. `words/problems.ts` puts them into words. */
export type Problem =
	| RollsProblem
	| PlainProblem
	| { readonly kind: 'seedLength'; readonly length: number }
	| { readonly kind: 'notNumber' | 'fraction' | 'comma' | 'exponent'; readonly text: string }
	| { readonly kind: 'tooManyDigits'; readonly digits: number }
	| { readonly kind: 'outOfRange'; readonly quantity: Quantity; readonly min: number; readonly max: number }
	| { readonly kind: 'moneyStep'; readonly quantity: Quantity }
	| { readonly kind: 'notRules'; readonly text: string }
	| { readonly kind: 'badFace' | 'badToss'; readonly character: string }
	| { readonly kind: 'facesMissing' | 'facesOver' | 'patternTooLong'; readonly count: number }
	| { readonly kind: 'patternInside'; readonly inner: string; readonly outer: string }
	| { readonly kind: 'romanLetter'; readonly character: string }
	| {
			readonly kind: 'romanForm';
			readonly text: string;
			readonly fault: RomanFault;
			readonly standard?: string;
	  };

export type Refusal = { readonly ok: false; readonly problem: Problem };
export type Parsed<Value> = { readonly ok: true; readonly value: Value } | Refusal;

/** Wraps a value that was read well. */
export function accept<Value>(value: Value): Parsed<Value> {
	return { ok: true, value };
}

/** Wraps the reason that input was refused. */
export function refuse(problem: Problem): Refusal {
	return { ok: false, problem };
}

/** Whether the input is only unfinished, so that more typing may yet put it right. */
export function isUnfinished(problem: Problem): boolean {
	const { kind } = problem;
	if (kind === 'typedCounts') return problem.given < facesOf(problem.die).length;
	return kind === 'noNumber' || kind === 'noFaces' || kind === 'facesMissing' || kind === 'noRoman';
}
