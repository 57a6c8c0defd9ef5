import { facesOf } from '../fair/die.ts';
import type { RollsProblem } from '../fair/problem.ts';

/** The numbers that have a range, by the name a refusal gives them. */
export type Quantity = 'trials' | 'threads' | 'faces' | 'within' | 'cash' | 'goal' | 'sides';

/** Why a Roman numeral is not in the standard form. */
export type RomanFault =
	| { readonly rule: 'repeat'; readonly letter: string; readonly most: number }
	| { readonly rule: 'subtraction'; readonly smaller: string; readonly larger: string }
	| { readonly rule: 'order' };

/** Every reason to refuse input, as facts. `words/problems.ts` puts them into words. */
export type Problem =
	| RollsProblem
	| { readonly kind: 'lineTooLong' }
	| { readonly kind: 'seedLength'; readonly length: number }
	| { readonly kind: 'noNumber' }
	| { readonly kind: 'notNumber' | 'fraction' | 'comma' | 'exponent'; readonly text: string }
	| { readonly kind: 'tooManyDigits'; readonly digits: number }
	| { readonly kind: 'outOfRange'; readonly quantity: Quantity; readonly min: number; readonly max: number }
	| { readonly kind: 'moneyStep'; readonly quantity: Quantity }
	| { readonly kind: 'notStake' }
	| { readonly kind: 'notRules'; readonly text: string }
	| { readonly kind: 'badFace' | 'badToss'; readonly character: string }
	| { readonly kind: 'noFaces' }
	| { readonly kind: 'facesMissing' | 'facesOver' | 'patternTooLong'; readonly count: number }
	| { readonly kind: 'samePatterns' | 'coinsAndFaces' }
	| { readonly kind: 'patternInside'; readonly inner: string; readonly outer: string }
	| { readonly kind: 'intervalNotPositive' | 'maximumTooSmall' | 'tooFewTimes' }
	| { readonly kind: 'noRoman' | 'romanZero' | 'romanNegative' | 'romanFraction' | 'romanTooLarge' }
	| { readonly kind: 'romanMixed' }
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
