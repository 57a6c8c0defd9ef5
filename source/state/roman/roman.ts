// The converter between numbers and Roman numerals.

import { type Conversion, MAX_ROMAN, parseRoman, partsOf } from '../../core/rules/roman.ts';
import { draftOf } from '../draft.ts';
import { defineField, type Form, textIn, withFormText } from '../forms/form.ts';
import type { Direction, State } from '../state.ts';

/** The converter's one field, which takes either a number or a Roman numeral. It starts empty. */
export const NUMERAL_FIELD = defineField('roman', '', parseRoman);

/** The form of the Roman numeral converter. Enter remembers the conversion and clears the field. */
export const ROMAN_FORM: Form = {
	fields: [NUMERAL_FIELD],
	submit(state) {
		const conversion = NUMERAL_FIELD.read(draftOf(state, 'roman'));
		if (!conversion.ok) return state;

		// If the field were not cleared, the next value would be typed onto the end of this one.
		return { ...withFormText(state, 'roman', {}), converted: conversion.value };
	},
};

function isFieldEmpty(state: State): boolean {
	return textIn(draftOf(state, 'roman'), NUMERAL_FIELD) === '';
}

/** The conversion of what is typed. While the field is empty, it is the conversion that was last sent with Enter. */
export function shownConversion(state: State): Conversion | undefined {
	if (isFieldEmpty(state)) return state.converted;

	const conversion = NUMERAL_FIELD.read(draftOf(state, 'roman'));
	return conversion.ok ? conversion.value : undefined;
}

/**
 * The text for the value one above or below that on show, in the notation that was typed. It stops at the ends of
 * the range, and is 1 if nothing is on show yet. Invalid text gives undefined, so that a step never destroys it.
 */
export function steppedText(state: State, by: Direction): string | undefined {
	const conversion = shownConversion(state);
	if (!conversion) return isFieldEmpty(state) ? '1' : undefined;

	const value = Math.max(1, Math.min(conversion.number + by, MAX_ROMAN));
	return conversion.from === 'numeral' ? partsOf(value).join('') : String(value);
}
