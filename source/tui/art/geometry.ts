/** The size of a picture. It is in terminal cells, unless a comment says that it is in pixels. */
export type Size = { readonly width: number; readonly height: number };

/** A place in a picture, counted right and down from its top left corner. */
export type Coordinates = { readonly x: number; readonly y: number };

/** Where something of a given length starts when it is centred in a space. An odd unit of margin goes after it. */
export function centredStart(space: number, length: number): number {
	return Math.floor((space - length) / 2);
}
