import type { Screen } from '../../state/features.ts';
import type { State } from '../../state/state.ts';
import type { ScreenView } from '../view.ts';
import { calendarView } from './calendar/calendar.tsx';
import { challengeView, reviewView, rulesView } from './challenge/views.ts';
import { countView } from './count/count.tsx';
import { fairFormView, fairView } from './fair/views.ts';
import { gameView } from './game/view.tsx';
import { experimentView } from './lab/experiment.tsx';
import { labFormView } from './lab/form.tsx';
import { labView, menuView } from './menu/menu.tsx';
import { recordsView } from './records/records.tsx';
import { romanView } from './roman/roman.tsx';
import { searchFormView } from './search/form.tsx';
import { foundView } from './search/found.tsx';
import { searchingView } from './search/searching.tsx';
import { summaryView } from './summary/summary.tsx';
import { twoDiceView } from './two-dice/two-dice.tsx';

/** Every screen's view. */
const VIEWS: { readonly [Kind in Screen['kind']]: ScreenView<Kind> } = {
	menu: menuView,
	game: gameView,
	waitingForRecords: recordsView,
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
	lab: labView,
	waiting: labFormView,
	race: labFormView,
	players: labFormView,
	experiment: experimentView,
	twoDice: twoDiceView,
	fair: fairView,
	fairForm: fairFormView,
};

/** The view that is on show. */
export function viewOf({ screen, summary }: State): ScreenView {
	return summary ? summaryView : VIEWS[screen.kind];
}
