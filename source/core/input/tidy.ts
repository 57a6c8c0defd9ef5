const FULL_WIDTH_OFFSET = 0xfee0;

/** Drops what takes no room on the page. UTF-16 without a mark arrives with a NUL beside each letter. */
export function withoutInvisibles(text: string): string {
	return text.replace(/[\0\u200b\u200e\u200f\u2060]/g, '');
}

/**
 * Undoes what keyboards and word processors do to plain text: full-width forms, long dashes, odd
 * spaces and invisible marks. NFKC would go too far, and read 10² as 102.
 */
export function tidy(text: string): string {
	return withoutInvisibles(text)
		.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
		.replace(/[\u2010-\u2015\u2212]/g, '-')
		.replace(/\ufeff/g, '')
		.replace(/\s+/g, ' ')
		.trim();
}

/** Tidies a one-word answer, such as a menu letter or `yes`, for comparing in lower case. */
export function tidyWord(text: string): string {
	return tidy(text).toLowerCase();
}
