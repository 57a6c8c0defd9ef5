// A form's fields are parsed with settings that belong to several features. This file gathers those settings,
// so that the general code in `forms/` does not have to know where each is held.

import { ownKind } from './fair/own-die.ts';
import type { Draft, FormId } from './forms/form.ts';
import type { State } from './state.ts';

/** The text that has been typed into a form, with the settings needed to parse it. */
export function draftOf(state: State, id: FormId): Draft {
	return {
		text: state.drafts[id] ?? {},
		patternLength: state.patternLength,
		rules: state.settings.rules,
		die: ownKind(state),
	};
}
