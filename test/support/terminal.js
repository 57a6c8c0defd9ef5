import { EventEmitter } from 'node:events';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { CLI, environment } from './program.js';

const PATIENCE_MS = 40_000;

/** A program in a real pseudo-terminal, read through a terminal emulator. */
export class Terminal {
	/** Everything the program has written, and its exit once it has ended. */
	raw = '';
	exit = undefined;
	#changes = new EventEmitter();

	constructor(file, args, { columns = 80, rows = 24, env, cwd } = {}) {
		this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
		this.pty = pty.spawn(file, args, { cols: columns, rows, env: environment(env), cwd, name: env?.TERM });
		this.pty.onData((data) =>
			this.emulator.write(data, () => {
				this.raw += data;
				this.#changes.emit('change');
			}),
		);
		this.pty.onExit((exit) =>
			this.emulator.write('', () => {
				this.exit = exit;
				this.#changes.emit('change');
			}),
		);
	}

	#lines(from, count) {
		const { cols, buffer } = this.emulator;
		return Array.from({ length: count }, (_, row) =>
			(buffer.active.getLine(from + row)?.translateToString(true, 0, cols) ?? '').trimEnd(),
		).join('\n');
	}

	/** What is in the window. */
	get screen() {
		return this.#lines(this.emulator.buffer.active.baseY, this.emulator.rows);
	}

	/** The window and its scrollback. */
	get scrollback() {
		return this.#lines(0, this.emulator.buffer.active.length).trimEnd();
	}

	/** The modes that a program can leave wrong. */
	get modes() {
		const { modes, buffer } = this.emulator;
		return {
			screen: buffer.active.type,
			cursor: this.raw.lastIndexOf('\x1b[?25l') <= this.raw.lastIndexOf('\x1b[?25h'),
			wrapping: modes.wraparoundMode,
			markedPaste: modes.bracketedPasteMode,
		};
	}

	type(keys) {
		this.pty.write(keys);
	}

	resize(columns, rows) {
		this.emulator.resize(columns, rows);
		this.pty.resize(columns, rows);
	}

	/** Waits until the window shows a text or a pattern, or a test holds, with no frame half drawn. */
	until(wanted) {
		const holds = () => {
			const halfDrawn = this.raw.lastIndexOf('\x1b[?2026h') > this.raw.lastIndexOf('\x1b[?2026l');
			if (halfDrawn && !this.exit) return false;
			if (typeof wanted === 'function') return wanted();
			return typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen);
		};
		return new Promise((resolve, reject) => {
			const finish = (settle, value) => {
				clearTimeout(timer);
				this.#changes.off('change', check);
				settle(value);
			};
			const giveUp = () => finish(reject, new Error(`Never saw ${wanted} in:\n${this.screen}`));
			const check = () => (holds() ? finish(resolve, this.screen) : this.exit && giveUp());
			const timer = setTimeout(giveUp, PATIENCE_MS);
			this.#changes.on('change', check);
			check();
		});
	}

	/** Types keys and waits for what they should bring. */
	press(keys, wanted) {
		this.type(keys);
		return this.until(wanted);
	}

	/** Waits for the end, and gives the exit status as a shell would. */
	async ended() {
		await this.until(() => this.exit);
		return this.exit.signal ? 128 + this.exit.signal : this.exit.exitCode;
	}

	close() {
		if (!this.exit) this.pty.kill('SIGKILL');
	}
}

export const RESTORED = { screen: 'normal', cursor: true, wrapping: true, markedPaste: false };
export const MENU_SHOWN = 'Welcome to the 7-11 Game';

/** Starts the built program in a terminal. */
export function launch(args = '', { cli = CLI, node = [], ...options } = {}) {
	return new Terminal(process.execPath, [...node, cli, ...args.split(' ').filter(Boolean)], options);
}
