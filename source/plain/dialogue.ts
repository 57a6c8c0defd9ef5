// Line mode plays the program as questions and answers, for screen readers, scripts and simple terminals.
// The other files of this folder each hold one feature's conversation, written with the class below.
import type { Parsed } from '../core/input/problem.ts';
import { tidy, tidyWord } from '../core/input/tidy.ts';
import { asText } from '../io.ts';
import type { Session } from '../session.ts';
import type { Challenge } from '../state/challenge/in-play.ts';
import type { Action, Notice, State } from '../state/state.ts';
import { waitWarning } from '../words/lab/trials.ts';
import { describeNotice } from '../words/notices.ts';
import { spellOutPatternsIfSpoken } from '../words/pattern.ts';
import { describeProblem } from '../words/problems.ts';

/** Where a dialogue reads its answers and writes its output. */
export type Channel = {
	/** The lines of input. A line that cannot be used, such as one that is too long, arrives as a problem. */
	readonly input: AsyncIterator<Parsed<string>>;
	write(text: string): Promise<void>;
	/** Whether the output will be read aloud, and so should hold no drawings. */
	readonly forScreenReader: boolean;
	/** Whether a person is typing the input. If so, Ctrl+C during long work cancels it without quitting. */
	readonly isInteractive?: boolean;
};

export type Question = {
	readonly prompt: string;
	/** The lines that `?` or `help` prints. */
	readonly help: readonly string[];
	/** The answer that a blank line stands for. Without one, blank lines are ignored. */
	readonly defaultAnswer?: string;
	/** How to write the default answer for a screen reader, if that differs. */
	readonly spokenDefault?: string;
	/** Whether `back` is an ordinary answer here. Usually it returns to the menu. */
	readonly isBackDisabled?: boolean;
};

/** A question that accepts only certain answers. */
export type ChoiceQuestion<Value> = Question & {
	/** Gives what an answer means, or undefined if it is not a choice. The answer is trimmed and in lower case. */
	interpret(answer: string): Value | undefined;
	/** Replaces the prompt after an answer that is not a choice. */
	readonly retryPrompt: string;
};

/** Gives the line to print after a change of state, or undefined to print nothing. */
export type Narrator = (state: State) => string | undefined;

/** Thrown by any question when the input ends. The menu catches it and quits. */
export class EndOfInput extends Error {}

/** Thrown to leave a feature, as when the answer is `back` or work is cancelled. The menu catches it. */
export class BackToMenu extends Error {}

const BACK_HINT = 'Type back for the menu.';

/** A conversation with the user. It asks questions, dispatches actions to the session, and prints lines. */
export class Dialogue {
	readonly #session: Session;
	/** The notice in the state after the last action, remembered so that it is not printed twice. */
	#lastNotice: Notice | undefined;
	/** Cancels the long work that is under way, if there is any. */
	#workController: AbortController | undefined;

	/** The finished challenge whose review was printed last. The answers `throws` and `copy` at the menu apply to it. */
	lastReviewed: Challenge | undefined;

	constructor(
		session: Session,
		readonly channel: Channel,
	) {
		this.#session = session;
	}

	get state(): State {
		return this.#session.getState();
	}

	/** Whether the output will be read aloud. */
	get isSpoken(): boolean {
		return this.channel.forScreenReader;
	}

	/** Prints lines, skipping any that are undefined. */
	say(...lines: (string | undefined)[]): Promise<void> {
		return this.channel.write(asText(lines.filter((line) => line !== undefined)));
	}

	/**
	 * Dispatches an action, waits for any job that it started, prints any new notice, and returns the new state.
	 * Within work that has been cancelled, the action is dropped.
	 */
	async dispatch(action: Action, narrate?: Narrator): Promise<State> {
		const stopNarrating = this.#session.subscribe(() => {
			const line = narrate?.(this.state);
			// A failure can be ignored here. If the output has closed, the next awaited write fails too.
			if (line) this.say(line).catch(() => {});
		});

		const isCancelled = this.#workController?.signal.aborted;
		if (!isCancelled) this.#session.dispatch(action);
		await this.#session.settled();
		stopNarrating();

		const { notice } = this.state;
		if (notice && notice !== this.#lastNotice) await this.say(describeNotice(notice));
		this.#lastNotice = notice;
		return this.state;
	}

	/** Says how long some work should take, and what Ctrl+C will do meanwhile. */
	warnOfWait(seconds: number): Promise<void> {
		const cancellingQuits = !this.channel.isInteractive;
		return this.say(waitWarning(seconds, 'Ctrl+C', cancellingQuits));
	}

	/** Runs work that may be long. If `cancelWork` is called meanwhile, this says so and returns to the menu. */
	async runCancellable<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
		const controller = new AbortController();
		this.#workController = controller;
		const value = await work(controller.signal).finally(() => {
			this.#workController = undefined;
		});

		if (controller.signal.aborted) {
			await this.say('', 'Cancelled.');
			throw new BackToMenu();
		}
		return value;
	}

	/** Cancels the work that is under way. Returns false if there was none to cancel. */
	cancelWork(): boolean {
		if (!this.#workController || this.#workController.signal.aborted) return false;

		this.#workController.abort();
		// Line mode draws no screens, but the state still has a current one. Leaving it makes the session abort its job.
		this.#session.dispatch({ type: 'app/back' });
		return true;
	}

	/** Asks a question and returns the answer as typed. Blank lines, `help` and `back` are dealt with here. */
	async ask(question: Question): Promise<string> {
		const prompt = this.#promptWithDefault(question);
		await this.say(prompt);

		while (true) {
			const { done, value: line } = await this.channel.input.next();
			if (done) throw new EndOfInput();

			if (!line.ok) {
				await this.say(describeProblem(line.problem), prompt);
				continue;
			}

			const typedWord = tidyWord(line.value);
			if (typedWord === '?' || typedWord === 'help') {
				await this.say(...this.#helpLines(question), prompt);
				continue;
			}
			if (typedWord === 'back' && !question.isBackDisabled) throw new BackToMenu();

			const isBlank = tidy(line.value) === '';
			if (!isBlank) return line.value;
			if (question.defaultAnswer) return question.defaultAnswer;
		}
	}

	/** Asks a question until the answer is one of its choices, and returns what that answer means. */
	async choose<Value>(question: ChoiceQuestion<Value>): Promise<Value> {
		let { prompt } = question;
		while (true) {
			const answer = await this.ask({ ...question, prompt });
			const choice = question.interpret(tidyWord(answer));
			if (choice !== undefined) return choice;

			prompt = question.retryPrompt;
		}
	}

	#promptWithDefault({ prompt, defaultAnswer, spokenDefault }: Question): string {
		if (!defaultAnswer) return prompt;
		if (this.isSpoken) return `${prompt} Press Enter for ${spokenDefault ?? defaultAnswer}.`;
		return `${prompt} [${defaultAnswer}]`;
	}

	#helpLines({ help, isBackDisabled }: Question): string[] {
		const lines = help.map((line) => spellOutPatternsIfSpoken(line, this.isSpoken));
		return isBackDisabled ? lines : [...lines, BACK_HINT];
	}
}
