import { Box, useInput } from 'ink';
import type { ReactNode } from 'react';
import { describeNotice } from '../../words/summary.ts';
import { type Binding, bindingFor, nameOf } from '../keys/binding.ts';
import { pad, spread, widthOf, wrap } from '../layout.ts';
import { useWindowSize } from '../terminal/window.ts';
import { useView, type View } from '../view.ts';
import { Lines } from './lines.tsx';

export type ChromeProps = {
	readonly title: string;
	/** What stands at the right of the header. */
	readonly status?: string;
	readonly bindings: readonly Binding[];
	readonly children: ReactNode;
};

const MOST_NOTICE_LINES = 4;

/** Names the keys that work now. When they do not all fit, the way back and the help outlast the rest. */
function footer(bindings: readonly Binding[], { theme, room }: View): string {
	const shown = bindings.filter(({ label, hint }) => label && hint);
	const line = () =>
		shown
			.map(({ label = '', hint = '' }) => `${theme.paint('strong', label)} ${theme.paint('muted', hint)}`)
			.join('  ');
	while (widthOf(line()) > room.width) {
		shown.splice(
			shown.findLastIndex(({ label }) => label !== '?' && label !== 'esc'),
			1,
		);
	}
	return line();
}

function noticeLines({ state, theme, room }: View): string[] {
	const lines = wrap(room.width - 2, state.notice && describeNotice(state.notice)).slice(
		0,
		MOST_NOTICE_LINES,
	);
	return lines.map((line) => theme.invert(pad(` ${line}`, room.width)));
}

/** The header and footer around a screen, and the one place where keys become actions. */
export function Chrome({ title, status = '', bindings, children }: ChromeProps) {
	const view = useView();
	const { theme, room, dispatch } = view;
	const { columns, rows } = useWindowSize();

	useInput((input, key) => {
		const name = nameOf(input, key);
		const action = bindingFor(bindings, name)?.press(name);
		if (action) dispatch(action);
	});

	const heading = spread(theme.paint('strong', theme.paint('accent', title)), status, room.width);
	const rule = theme.paint('muted', theme.glyphs.rule.repeat(room.width));
	// A notice takes the place of a rule, so that a short one hides nothing and moves nothing.
	const notice = noticeLines(view);
	return (
		<Box flexDirection="column" width={columns} height={rows} paddingX={room.margin}>
			<Lines lines={[heading, rule]} />
			<Box flexDirection="column" height={room.height}>
				{children}
			</Box>
			<Lines lines={[...(room.footerRule ? [rule] : []), footer(bindings, view)]} />
			<Box
				position="absolute"
				marginTop={room.footerRule || notice.length > 1 ? rows - 1 - notice.length : 1}
			>
				<Lines lines={notice} />
			</Box>
		</Box>
	);
}
