/** The values in pasted text. A tab, a line break or any other control character parts one from the next. */
export function valuesIn(text: string): string[] {
	return text.split(/[\x00-\x1f\x7f-\x9f\u2028\u2029]/).filter((value) => value.trim() !== '');
}
