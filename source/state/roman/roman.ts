import { parseRoman } from '../../core/rules/roman.ts';
import { draftOf, type Form, field, withDraft } from '../forms/form.ts';

export const NUMERAL = field('roman', '', parseRoman);

export const ROMAN_FORM: Form = {
	fields: [NUMERAL],
	submit(state) {
		const conversion = NUMERAL.read(draftOf(state, 'roman'));
		// Clearing the field keeps the next value from running on into this one.
		return conversion.ok ? { ...withDraft(state, 'roman', {}), converted: conversion.value } : state;
	},
};
