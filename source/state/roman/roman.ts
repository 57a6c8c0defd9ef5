import { parseRoman } from '../../core/rules/roman.ts';
import { draftOf } from '../draft.ts';
import { defineField, type Form, withFormText } from '../forms/form.ts';

/** The converter's one field, which takes either a number or a Roman numeral. */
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
