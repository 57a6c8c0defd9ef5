import type { ReactNode } from 'react';
import { useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import type { State } from '../state/state.ts';
import { roomIn, SMALLEST_SIZE } from './layout.ts';
import { CountScreen } from './screens/count.tsx';
import { ExperimentScreen } from './screens/experiment.tsx';
import { FinishedGameScreen } from './screens/finished-game.tsx';
import { FoundScreen } from './screens/found.tsx';
import { GameScreen } from './screens/game.tsx';
import { LabFormScreen, LabScreen } from './screens/lab.tsx';
import { MenuScreen } from './screens/menu.tsx';
import { RecordsScreen } from './screens/records.tsx';
import { RomanScreen } from './screens/roman.tsx';
import { SearchFormScreen } from './screens/search-form.tsx';
import { SearchingScreen } from './screens/searching.tsx';
import { SummaryScreen } from './screens/summary.tsx';
import { TooSmallScreen } from './screens/too-small.tsx';
import { useWindowSize } from './terminal/window.ts';
import type { Theme } from './theme.ts';
import { ViewContext } from './view.ts';

function screenOf({ screen, summary, game, search, lab }: State): ReactNode {
	if (summary) return <SummaryScreen />;
	switch (screen) {
		case 'menu':
			return <MenuScreen />;
		case 'game':
			return game && (game.over ? <FinishedGameScreen game={game} /> : <GameScreen game={game} />);
		case 'countTo':
		case 'countTimes':
			return <CountScreen id={screen} />;
		case 'roman':
			return <RomanScreen />;
		case 'search':
			return <SearchFormScreen />;
		case 'searching':
			return search && <SearchingScreen search={search} />;
		case 'found':
			return <FoundScreen />;
		case 'lab':
			return <LabScreen />;
		case 'waiting':
		case 'race':
		case 'players':
			return <LabFormScreen id={screen} />;
		case 'experiment':
			return lab && <ExperimentScreen run={lab} />;
		case 'records':
			return <RecordsScreen />;
	}
}

/** The full-screen app: whichever screen the session's state calls for. */
export function App({ session, theme }: { session: Session; theme: Theme }) {
	const state = useSyncExternalStore(session.subscribe, session.getState);
	const size = useWindowSize();
	const fits = size.columns >= SMALLEST_SIZE.columns && size.rows >= SMALLEST_SIZE.rows;
	return (
		<ViewContext value={{ state, theme, room: roomIn(size), dispatch: session.dispatch }}>
			{fits ? screenOf(state) : <TooSmallScreen />}
		</ViewContext>
	);
}
