import { act } from 'react';
import { App } from '../../source/tui/app.tsx';
import { createTheme } from '../../source/tui/theme.ts';
import { draw } from './draw.tsx';
import { sessionOf } from './session.ts';

export { fakeTheClock } from './draw.tsx';

/** Draws the whole app on a session of its own. */
export function openApp({ columns, rows, ascii = false, colours = 256, ...options } = {}) {
	const session = sessionOf(options);
	const app = draw(
		<App session={session} theme={createTheme({ ascii, colours, animate: options.animate })} />,
		{ columns, rows },
	);
	return Object.assign(app, { session, settle: () => act(() => session.settled()) });
}
