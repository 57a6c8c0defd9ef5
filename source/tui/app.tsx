import { type ReactElement, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Session } from '../session.ts';
import { isFormOf } from '../state/forms/table.ts';
import { resultOn } from '../state/screens.ts';
import type { OpenForm, State } from '../state/state.ts';
import { TooSmallScreen } from './frame/too-small.tsx';
import { Habits } from './keys/filter.ts';
import { SMALLEST_SIZE, useRoom } from './room.ts';
import { ChallengeScreen } from './screens/challenge/play.tsx';
import { ReviewScreen } from './screens/challenge/review.tsx';
import { RulesScreen } from './screens/challenge/rules.tsx';
import { CountScreen } from './screens/count/count.tsx';
import { FairScreen, RollsFormScreen } from './screens/fair/fair.tsx';
import { FinishedGameScreen } from './screens/game/finished.tsx';
import { GameScreen } from './screens/game/play.tsx';
import { ExperimentScreen } from './screens/lab/experiment.tsx';
import { LabFormScreen } from './screens/lab/form.tsx';
import { LabScreen, MenuScreen } from './screens/menu/menu.tsx';
import { RecordsScreen } from './screens/records/records.tsx';
import { RomanScreen } from './screens/roman/roman.tsx';
import { SearchFormScreen } from './screens/search/form.tsx';
import { FoundScreen } from './screens/search/found.tsx';
import { SearchingScreen } from './screens/search/searching.tsx';
import { SummaryScreen } from './screens/summary/summary.tsx';
import { TwoDiceScreen } from './screens/two-dice/two-dice.tsx';
import { type Theme, ThemeContext } from './theme.ts';
import { ViewContext } from './view.ts';

function formOf(open: OpenForm): ReactElement {
	const { id } = open;
	if (isFormOf('count', id)) return <CountScreen id={id} open={open} />;
	if (isFormOf('lab', id)) return <LabFormScreen id={id} open={open} />;
	switch (id) {
		case 'roman':
			return <RomanScreen open={open} />;
		case 'rolls':
			return <RollsFormScreen open={open} />;
		case 'search':
			return <SearchFormScreen open={open} />;
	}
}

function screenOf({ screen, summary, game }: State): ReactElement {
	if (summary) return <SummaryScreen />;
	switch (screen.kind) {
		case 'menu':
			return <MenuScreen />;
		case 'game':
			return game.over ? <FinishedGameScreen game={game} /> : <GameScreen game={game} />;
		case 'rules':
			return <RulesScreen challenge={screen.challenge} />;
		case 'challenge':
			return <ChallengeScreen challenge={screen.challenge} />;
		case 'review':
			return <ReviewScreen challenge={screen.challenge} />;
		case 'form':
			return formOf(screen);
		case 'searching':
			return <SearchingScreen search={screen.search} />;
		case 'found':
			return <FoundScreen {...screen} />;
		case 'lab':
			return <LabScreen />;
		case 'experiment':
			return <ExperimentScreen run={screen.run} />;
		case 'twoDice':
			return <TwoDiceScreen {...screen} />;
		case 'fair':
			return <FairScreen reading={screen.reading !== undefined} />;
		case 'records':
		case 'waitingForRecords':
			return <RecordsScreen />;
	}
}

/** The full-screen app: whichever screen the session's state calls for. */
export function App({ session, theme }: { session: Session; theme: Theme }) {
	const state = useSyncExternalStore(session.subscribe, session.getState);
	const { columns, rows } = useRoom();
	const [habits] = useState(() => new Habits());
	const result = resultOn(state);
	useLayoutEffect(() => {
		if (result) habits.resultShown();
	}, [result, habits]);

	const fits = columns >= SMALLEST_SIZE.columns && rows >= SMALLEST_SIZE.rows;
	return (
		<ThemeContext value={theme}>
			<ViewContext value={{ state, habits, dispatch: session.dispatch }}>
				{fits ? screenOf(state) : <TooSmallScreen />}
			</ViewContext>
		</ThemeContext>
	);
}
