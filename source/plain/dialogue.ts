import type { Parsed } from '../core/input/problem.ts';
import { tidy, tidyWord } from '../core/input/tidy.ts';
import { asText } from '../io.ts';
import type { Session } from '../session.ts';
import type { Action } from '../state/actions.ts';
import type { Notice, State } from '../state/state.ts';
import { describeNotice } from '../words/notices.ts';
import { describeProblem } from '../words/problems.ts';

/** Where a dialogue's lines come from and go to. */
export type Lines = {
	readonly input: AsyncIterator<Parsed<string>>;
	write(text: string): Promise<void>;
	/** Whether the output will be read aloud, and so should hold no drawings. */
	readonly spoken: boolean;
};

/** Thrown at whichever prompt the input ends, and caught as Quit. */
export class EndOfInput extends Error {}

/** One conversation: lines in, actions out; changes of state in, lines out. */
export class Dialogue {
	readonly #session: Session;
	#told: Notice | undefined;

	constructor(
		session: Session,
		readonly lines: Lines,
	) {
		this.#session = session;
	}

	get state(): State {
		return this.#session.getState();
	}

	/** Prints lines, passing over any that are absent. */
	say(...lines: (string | undefined)[]): Promise<void> {
		return this.lines.write(asText(lines.filter((line) => line !== undefined)));
	}

	/**
	 * Dispatches an action, waits for whatever it started, and passes on any notice that came of it.
	 * Meanwhile `narrate` may give a line for each change of state.
	 */
	async act(action: Action, narrate?: (state: State) => string | undefined): Promise<State> {
		const stopNarrating = this.#session.subscribe(() => {
			const line = narrate?.(this.state);
			// If the output has gone, the next line that is waited for will say so.
			if (line) this.say(line).catch(() => {});
		});
		this.#session.dispatch(action);
		await this.#session.settled();
		stopNarrating();
		const { notice } = this.state;
		if (notice && notice !== this.#told) await this.say(describeNotice(notice));
		this.#told = notice;
		return this.state;
	}

	/** Asks, and gives the next line that is not blank. Given a default, a blank line takes that. */
	async ask(prompt: string, fallback?: string): Promise<string> {
		const question = fallback ? `${prompt} [${fallback}]` : prompt;
		await this.say(question);
		for (;;) {
			const { done, value: line } = await this.lines.input.next();
			if (done) throw new EndOfInput();
			if (!line.ok) await this.say(describeProblem(line.problem), question);
			else if (tidy(line.value) !== '') return line.value;
			else if (fallback) return fallback;
		}
	}

	/** Asks until the answer is one of the choices, in either case, and gives what it stands for. */
	async choose<Value>(
		prompt: string,
		again: string,
		choices: ReadonlyMap<string, Value>,
		fallback?: string,
	): Promise<Value> {
		for (let question = prompt; ; question = again) {
			const choice = choices.get(tidyWord(await this.ask(question, fallback)));
			if (choice !== undefined) return choice;
		}
	}
}
