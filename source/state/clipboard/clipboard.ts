import type { Job } from '../screen-rules.ts';
import type { State } from '../state.ts';
/** Text that is on its way to the clipboard. */
export type Copying = { readonly id: number; readonly text: string };

export type ClipboardAction =
	| { readonly type: 'clipboard/copy'; readonly text: string }
	| { readonly type: 'clipboard/ended'; readonly copied: boolean };

/** Starts a copy, or says how it went. */
export function reduceClipboard(state: State, action: ClipboardAction): State {
	if (action.type === 'clipboard/ended')
		return { ...state, copying: undefined, notice: { kind: action.copied ? 'copied' : 'notCopied' } };
	const id = state.used.jobs + 1;
	return { ...state, copying: { id, text: action.text }, used: { ...state.used, jobs: id } };
}

/** The job of a copy, which goes on whatever screen is on show. */
export function copyJob({ id, text }: Copying): Job {
	const ended = (copied: boolean) => ({ type: 'clipboard/ended', copied }) as const;
	return {
		id,
		run: async ({ copy }, _, report) =>
			report(
				await copy(text).then(
					() => ended(true),
					() => ended(false),
				),
			),
	};
}
