import { styled } from '../theme.ts';
import { centredStart, type Size } from './geometry.ts';

const FULL_BLOCK = '█';

/**
 * Matches a style's last code if that sets the foreground, as `31` and `38;5;166` do. A style is the codes of an ANSI
 * escape sequence, joined by semicolons.
 */
const FOREGROUND_CODE = /\b3(8;5;\d+|\d)$/;

/**
 * Gives the background the foreground's colour, which closes the hairlines that some fonts leave between full blocks.
 * A colour's background code is its foreground code with 4 in place of the first 3, so `31` becomes `31;41`.
 */
function withMatchingBackground(style: string): string {
	return style.replace(FOREGROUND_CODE, '$&;4$1');
}

/** A picture made of styled characters, each one cell wide. */
export class Grid {
	readonly #size: Size;
	/** The character in each cell, row by row. */
	readonly #characters: string[];
	/** The style codes of each cell, joined by semicolons. */
	readonly #styles: string[];

	constructor(size: Size) {
		this.#size = size;
		this.#characters = new Array(size.width * size.height).fill(' ');
		this.#styles = new Array(size.width * size.height).fill('');
	}

	/** Writes text from a cell rightwards, in some style codes. Whatever is off the grid is left out. */
	put(x: number, y: number, text: string, ...codes: string[]): void {
		const { width, height } = this.#size;
		if (y < 0 || y >= height) return;

		const style = codes.filter(Boolean).join(';');
		for (let index = Math.max(0, -x); index < text.length && x + index < width; index++) {
			const cell = y * width + x + index;
			const character = text.charAt(index);
			this.#characters[cell] = character;
			this.#styles[cell] = character === FULL_BLOCK ? withMatchingBackground(style) : style;
		}
	}

	/** Writes lines in the middle of the grid. */
	putCentred(lines: readonly string[], ...codes: string[]): void {
		const top = centredStart(this.#size.height, lines.length);
		for (const [row, line] of lines.entries()) {
			this.put(centredStart(this.#size.width, line.length), top + row, line, ...codes);
		}
	}

	/** The picture as styled lines. */
	lines(): string[] {
		return Array.from({ length: this.#size.height }, (_, row) => this.#lineAt(row));
	}

	#lineAt(row: number): string {
		const start = row * this.#size.width;
		const end = start + this.#size.width;
		let line = '';
		let textInOneStyle = '';

		for (let cell = start; cell < end; cell++) {
			textInOneStyle += this.#characters[cell];
			const styleContinues = cell + 1 < end && this.#styles[cell + 1] === this.#styles[cell];
			if (styleContinues) continue;

			line += styled(textInOneStyle, this.#styles[cell] ?? '');
			textInOneStyle = '';
		}
		return line.trimEnd();
	}
}
