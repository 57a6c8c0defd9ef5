import { styled } from '../theme.ts';

/** The cells that a picture may take. */
export type Size = { readonly width: number; readonly height: number };

/** Puts a colour behind itself too, which closes the hairlines that some fonts leave between full blocks. */
function solid(code: string): string {
	return code.replace(/\b3(8;5;\d+|\d)$/, '$&;4$1');
}

/** A picture in characters, each one cell wide. */
export class Grid {
	readonly #size: Size;
	readonly #characters: string[];
	readonly #codes: string[];

	constructor(size: Size) {
		this.#size = size;
		this.#characters = new Array(size.width * size.height).fill(' ');
		this.#codes = new Array(size.width * size.height).fill('');
	}

	/** Writes text from a cell rightwards, leaving out whatever is off the grid. */
	put(x: number, y: number, text: string, ...codes: string[]): void {
		const code = codes.filter(Boolean).join(';');
		const { width, height } = this.#size;
		if (y < 0 || y >= height) return;
		for (let at = Math.max(0, -x); at < text.length && x + at < width; at++) {
			this.#characters[y * width + x + at] = text.charAt(at);
			this.#codes[y * width + x + at] = text[at] === '█' ? solid(code) : code;
		}
	}

	/** Writes lines in the middle of the grid. */
	centre(lines: readonly string[], ...codes: string[]): this {
		const top = (this.#size.height - lines.length) >> 1;
		for (const [row, line] of lines.entries())
			this.put((this.#size.width - line.length) >> 1, top + row, line, ...codes);
		return this;
	}

	lines(): string[] {
		const { width, height } = this.#size;
		return Array.from({ length: height }, (_, y) => {
			let line = '';
			let run = '';
			for (let at = y * width, end = at + width; at < end; at++) {
				run += this.#characters[at];
				if (at + 1 < end && this.#codes[at + 1] === this.#codes[at]) continue;
				line += styled(run, this.#codes[at] ?? '');
				run = '';
			}
			return line.trimEnd();
		});
	}
}
