import type { Screen } from '../../state/features.ts';
import type { State } from '../../state/state.ts';
import type { ScreenView } from '../view.ts';
import { calendarView } from './calendar/calendar.tsx';
import { dayView } from './challenge/day.tsx';
import { practiceView } from './challenge/practice.tsx';
import { challengeView, reviewView, rulesView } from './challenge/views.ts';
import { countView } from './count/count.tsx';
import { fairFormView, fairView } from './fair/views.ts';
import { gameView } from './game/view.tsx';
import { labFormView } from './lab/form.tsx';
import { simulationView } from './lab/simulation.tsx';
import { labMenuView, menuView } from './menu/menu.tsx';
import { recordsView } from './records/records.tsx';
import { romanView } from './roman/roman.tsx';
import { searchFormView } from './search/form.tsx';
import { foundView } from './search/found.tsx';
import { searchingView } from './search/searching.tsx';
import { summaryView } from './summary/summary.tsx';
import { twoDiceView } from './two-dice/two-dice.tsx';

/** The view for each kind of screen. A view is the screen's component, with its choices and its keys. */
const VIEWS: { readonly [Kind in Screen['kind']]: ScreenView<Kind> } = {
	menu: menuView,
	game: gameView,
	// The challenge cannot open until the history has been read, so the records' screen stands in meanwhile.
	waitingForRecords: recordsView,
	day: dayView,
	practice: practiceView,
	rules: rulesView,
	challenge: challengeView,
	review: reviewView,
	calendar: calendarView,
	countTo: countView,
	countTimes: countView,
	roman: romanView,
	search: searchFormView,
	searching: searchingView,
	found: foundView,
	records: recordsView,
	lab: labMenuView,
	// These three are the forms of the Odds lab's experiments.
	waiting: labFormView,
	race: labFormView,
	players: labFormView,
	simulation: simulationView,
	twoDice: twoDiceView,
	fair: fairView,
	fairForm: fairFormView,
};

/** The view to draw now. The summary lies over the current screen, so that the player can go back to it. */
export function viewOf({ screen, isSummaryOpen }: State): ScreenView {
	return isSummaryOpen ? summaryView : VIEWS[screen.kind];
}
