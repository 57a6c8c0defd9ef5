/** The full-width forms of ASCII characters, as East Asian keyboards type them. */
const FULL_WIDTH_FORMS = /[\uff01-\uff5e]/g;
/** How far each full-width form lies above its ASCII character. */
const FULL_WIDTH_OFFSET = 0xfee0;

const DASHES_AND_MINUS = /[\u2010-\u2015\u2212]/g;
const BYTE_ORDER_MARKS = /\ufeff/g;

/**
 * Removes zero-width spaces, direction marks, word joiners and NULs. The NULs come from UTF-16 text with
 * no byte order mark, which arrives with one beside each letter.
 */
export function withoutInvisibles(text: string): string {
	return text.replace(/[\0\u200b\u200e\u200f\u2060]/g, '');
}

/**
 * Undoes what keyboards and word processors do to plain text: full-width forms, long dashes, odd
 * spaces and invisible marks. Unicode's NFKC normalisation would go too far, and read 10² as 102.
 */
export function tidy(text: string): string {
	return withoutInvisibles(text)
		.replace(FULL_WIDTH_FORMS, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
		.replace(DASHES_AND_MINUS, '-')
		.replace(BYTE_ORDER_MARKS, '')
		.replace(/\s+/g, ' ')
		.trim();
}

/** Tidies a short answer, such as a menu letter or `yes`, and puts it in lower case for comparing. */
export function tidyWord(text: string): string {
	return tidy(text).toLowerCase();
}
