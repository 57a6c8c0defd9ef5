// Copying to the clipboard is slow and can fail, so it runs as a job, in the background.
// It ends with a notice, which is a message to the player.

import type { Job } from '../screen-rules.ts';
import type { State } from '../state.ts';

/** Text that is on its way to the clipboard. */
export type PendingCopy = { readonly jobId: number; readonly text: string };

/** How a copy ended. A terminal that is asked to copy does not say whether it did. */
export type CopyOutcome = 'copied' | 'sentToTerminal' | 'notCopied';

export type ClipboardAction =
	| { readonly type: 'clipboard/copy'; readonly text: string }
	| { readonly type: 'clipboard/ended'; readonly outcome: CopyOutcome };

/** Starts a copy, or says how it went. */
export function reduceClipboard(state: State, action: ClipboardAction): State {
	switch (action.type) {
		case 'clipboard/copy': {
			const jobId = state.used.jobs + 1;
			return {
				...state,
				copying: { jobId, text: action.text },
				notice: { kind: 'copying' },
				used: { ...state.used, jobs: jobId },
			};
		}
		case 'clipboard/ended':
			return { ...state, copying: undefined, notice: { kind: action.outcome } };
	}
}

/** Whether a copy has just failed or may have, so that the player should be shown the text to select by hand. */
export function isCopyInDoubt({ notice }: State): boolean {
	return notice?.kind === 'notCopied' || notice?.kind === 'sentToTerminal';
}

/**
 * The job that does a copy. It belongs to no screen, so it carries on when the screen changes.
 * Only one job runs at a time, though, and a screen's own job comes first.
 */
export function copyJob({ jobId, text }: PendingCopy): Job {
	return {
		id: jobId,
		async run({ copy }, _signal, report) {
			const outcome = await copy(text);
			report({ type: 'clipboard/ended', outcome });
		},
	};
}
