import { cashOf, gameInPlay } from '../../state/game-figures.ts';
import { MENU } from '../../state/menu.ts';
import { highlightOf } from '../../state/screens.ts';
import { dollars } from '../../words/format.ts';
import { ENTRIES, SELECT, WELCOME } from '../../words/menu.ts';
import { titleLines } from '../art/title.ts';
import { Page } from '../components/frame.tsx';
import { listLines } from '../components/list.ts';
import { centre } from '../layout.ts';
import { useView } from '../view.ts';

/** The menu. */
export function MenuScreen() {
	const view = useView();
	const { state, theme, room } = view;
	const list = listLines(MENU, highlightOf(state), view);
	const welcome = theme.paint('strong', WELCOME);
	const lines = room.roomy
		? [
				'',
				...centre(titleLines(theme), room.width),
				'',
				...centre([welcome], room.width),
				...centre([theme.paint('muted', SELECT)], room.width),
				'',
				...centre(list, room.width),
			]
		: [welcome, '', ...list];
	const open = gameInPlay(state);
	const status = open ? `Game in play: ${dollars(cashOf(open))}` : '';
	return <Page title={ENTRIES.game.name} status={theme.paint('muted', status)} lines={lines} />;
}
