import type { Parsed } from '../core/input/problem.ts';
import { tidy, tidyWord } from '../core/input/tidy.ts';
import { asText } from '../io.ts';
import type { Session } from '../session.ts';
import type { Challenge } from '../state/challenge/challenge.ts';
import type { Action, Notice, State } from '../state/state.ts';
import { withPatterns } from '../words/dice.ts';
import { describeNotice } from '../words/notices.ts';
import { describeProblem } from '../words/problems.ts';

/** Where a dialogue's lines come from and go to. */
export type Channel = {
	readonly input: AsyncIterator<Parsed<string>>;
	write(text: string): Promise<void>;
	/** Whether the output will be read aloud, and so should hold no drawings. */
	readonly spoken: boolean;
	/** Whether someone is typing the input, so that their Ctrl+C can cancel long work and go on. */
	readonly typed?: boolean;
};

export type Question = {
	readonly prompt: string;
	/** What `?` or `help` prints. */
	readonly help: readonly string[];
	/** What a blank line stands for. Without this, a blank line is passed over. */
	readonly fallback?: string;
	readonly fallbackAloud?: string;
	/** Whether `back` is an answer like any other here, and not the way to the menu. */
	readonly staysPut?: boolean;
};

/** Thrown at whichever prompt the input ends, and caught as Quit. */
export class EndOfInput extends Error {}

/** Thrown by `back` or by cancelled work, and caught at the menu. */
export class BackToMenu extends Error {}

const BACK_HINT = 'Type back for the menu.';

/** One conversation: lines in, actions out; changes of state in, lines out. */
export class Dialogue {
	readonly #session: Session;
	#told: Notice | undefined;
	/** The run whose review was given last. */
	reviewed: Challenge | undefined;
	#work: AbortController | undefined;

	constructor(
		session: Session,
		readonly lines: Channel,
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
		if (!this.#work?.signal.aborted) this.#session.dispatch(action);
		await this.#session.settled();
		stopNarrating();
		const { notice } = this.state;
		if (notice && notice !== this.#told) await this.say(describeNotice(notice));
		this.#told = notice;
		return this.state;
	}

	/** Does work that may be long. If it is cancelled meanwhile, that is said, and the menu comes next. */
	async work<Value>(task: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
		const control = new AbortController();
		this.#work = control;
		const value = await task(control.signal).finally(() => {
			this.#work = undefined;
		});
		if (!control.signal.aborted) return value;
		await this.say('', 'Cancelled.');
		throw new BackToMenu();
	}

	/** Cancels the work under way, and says whether there was any. */
	cancel(): boolean {
		if (!this.#work || this.#work.signal.aborted) return false;
		this.#work.abort();
		this.#session.dispatch({ type: 'app/back' });
		return true;
	}

	/** Asks, and gives the next line that is an answer. */
	async ask({ prompt, help, fallback, fallbackAloud = fallback, staysPut }: Question): Promise<string> {
		const { spoken } = this.lines;
		const offer = spoken ? `Press Enter for ${fallbackAloud}.` : `[${fallback}]`;
		const question = fallback ? `${prompt} ${offer}` : prompt;
		await this.say(question);
		for (;;) {
			const { done, value: line } = await this.lines.input.next();
			if (done) throw new EndOfInput();
			const word = line.ok ? tidyWord(line.value) : undefined;
			if (!line.ok) await this.say(describeProblem(line.problem), question);
			else if (word === '?' || word === 'help')
				await this.say(
					...help.map((line) => withPatterns(line, spoken)),
					staysPut ? undefined : BACK_HINT,
					question,
				);
			else if (word === 'back' && !staysPut) throw new BackToMenu();
			else if (tidy(line.value) !== '') return line.value;
			else if (fallback) return fallback;
		}
	}

	/** Asks until the answer is one of the choices, in either case, and gives what it stands for. */
	async choose<Value>(
		question: Question,
		again: string,
		choices: Pick<ReadonlyMap<string, Value>, 'get'>,
	): Promise<Value> {
		for (let { prompt } = question; ; prompt = again) {
			const choice = choices.get(tidyWord(await this.ask({ ...question, prompt })));
			if (choice !== undefined) return choice;
		}
	}
}
