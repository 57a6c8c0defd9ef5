import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { ENTER } from '../support/keys.js';

test('the field that Enter empties does not look like a refusal', () => {
	const { text } = openApp().press('c1994', ENTER);
	expect(text).toMatch(/Done\. Type another number or numeral\..*1994 is MCMXCIV/);
	expect(text).not.toContain('Please enter');
});

test('a number that is too large is refused in one row, even after a conversion', () => {
	const { lines } = openApp().press('c1994', ENTER, '4000');
	expect(lines.map((line) => line.trim())).toContain('✗ Standard Roman numerals stop at 3999.');
});
