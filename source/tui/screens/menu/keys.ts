import type { MenuItem } from '../../../state/menu/menu.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action } from '../../../state/state.ts';
import { type Binding, LIST_STEPS, stepper } from '../../keys/binding.ts';
import { type KeySource, QUIT, strays } from '../../keys/common.ts';

/** The keys of a list. A letter that opens nothing, as from a keyboard set to another alphabet, names those that do. */
export function listKeys({ state, glyphs }: KeySource, label: string, items: readonly MenuItem[]): Binding[] {
	const at = highlightOf(state);
	const open = (item?: MenuItem): Action | undefined => item && { type: 'app/open', target: item.target };
	const letters: string[] = items.map(({ letter }) => letter);
	return [
		stepper([glyphs.upDown, 'move', 'Move the highlight (also j and k)'], LIST_STEPS, (by) => ({
			type: 'app/highlight',
			index: (at + by + items.length) % items.length,
		})),
		{
			keys: ['enter'],
			label: 'enter',
			hint: 'open',
			help: 'Open the highlighted entry',
			press: () => open(items[at]),
		},
		{
			// Quit has its own key on every screen.
			keys: letters.filter((letter) => letter !== QUIT.label),
			label,
			help: 'Open an entry at once',
			press: (key) => open(items[letters.indexOf(key)]),
		},
		strays(/^[\p{L}\p{N}]$/u, () => ({ kind: 'notListed', letters })),
	];
}
