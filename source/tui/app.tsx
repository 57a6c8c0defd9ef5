import type { ReactNode } from 'react';
import { useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { isFormOf } from '../state/forms/table.ts';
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

function screenOf({ screen, summary, game }: State): ReactNode {
	if (summary) return <SummaryScreen />;
	switch (screen.kind) {
		case 'menu':
			return <MenuScreen />;
		case 'game':
			return game.over ? <FinishedGameScreen game={game} /> : <GameScreen game={game} />;
		case 'form':
			if (isFormOf('count', screen.id)) return <CountScreen id={screen.id} open={screen} />;
			if (isFormOf('lab', screen.id)) return <LabFormScreen id={screen.id} open={screen} />;
			return screen.id === 'roman' ? <RomanScreen open={screen} /> : <SearchFormScreen open={screen} />;
		case 'searching':
			return <SearchingScreen search={screen.search} />;
		case 'found':
			return <FoundScreen found={screen.found} />;
		case 'lab':
			return <LabScreen />;
		case 'experiment':
			return <ExperimentScreen run={screen.run} />;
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
