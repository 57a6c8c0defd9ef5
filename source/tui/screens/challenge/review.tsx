// The screen that follows a run of the challenge, and compares the player's decisions with the best ones.

import { Box } from 'ink';
import { useState } from 'react';
import { reviewOf } from '../../../core/challenge/review.ts';
import type { OpenChallenge } from '../../../state/challenge/challenge.ts';
import type { Challenge } from '../../../state/challenge/in-play.ts';
import { isCopyInDoubt } from '../../../state/clipboard/clipboard.ts';
import { highlightOf } from '../../../state/screens.ts';
import type { Action, Direction } from '../../../state/state.ts';
import { nextChallengeText } from '../../../words/challenge/records.ts';
import { ABOUT_REVIEW } from '../../../words/challenge/review.ts';
import { challengeTitle } from '../../../words/challenge/rules.ts';
import { shareLines } from '../../../words/challenge/share.ts';
import { ScreenPage } from '../../frame/screen.tsx';
import { LIST_STEPS, stepper } from '../../keys/binding.ts';
import { Stack, VerticallyCentred } from '../../parts/layout.tsx';
import { Centred } from '../../parts/text.tsx';
import { useView } from '../../view.ts';
import { OverviewPage } from './overview.tsx';
import { ReviewSidebar } from './review-sidebar.tsx';
import { ThrowPage } from './throw-page.tsx';

const OVERVIEW_PAGE = 0;
const MAX_PAGE_WIDTH = 110;

/** The share of the width that the sidebar takes in a window that fits three panels. */
const SIDEBAR_SHARE = 0.36;
/** The sidebar's width in other windows, which is just enough for its table. */
const NARROW_SIDEBAR_WIDTH = 35;

/** The text to share, exactly as Copy gives it, so that it can also be selected by hand. */
function SharePage({ challenge }: { challenge: Challenge }) {
	const { state } = useView();
	const [resultLine, marksLine, commandLine] = shareLines(state, challenge);

	return (
		<VerticallyCentred gap={1}>
			<Stack>
				<Centred bold>{resultLine}</Centred>
				<Centred>{marksLine}</Centred>
				<Centred bold>{commandLine}</Centred>
			</Stack>
			<Centred tone="muted">
				Send this to a friend. Its command deals them the same dice, but it shows none of them.
			</Centred>
		</VerticallyCentred>
	);
}

/**
 * The review of a finished run, as pages that Up and Down turn. Page 0 is the overview, page n covers throw n,
 * and the last page has the text to share.
 */
export function ReviewScreen({ screen: { challenge } }: { screen: OpenChallenge }) {
	const { state, columns, fitsTwoPanels, fitsThreePanels, glyphs } = useView();
	const [page, setPage] = useState(OVERVIEW_PAGE);

	const { table } = challenge.run;
	const review = reviewOf(challenge.run);
	const sharePage = review.throws.length + 1;
	const selectedThrow = review.throws[page - 1];

	// If the text may not have been copied, show it, so that the player can select it by hand.
	if (isCopyInDoubt(state) && page !== sharePage) setPage(sharePage);

	function turnPage(direction: Direction): Action {
		setPage(Math.max(OVERVIEW_PAGE, Math.min(page + direction, sharePage)));
		// A key must give an action, so this one puts the highlight where it already is. Like any action it also clears
		// the notice of a doubtful copy, which would otherwise hold the share page open.
		return { type: 'app/highlight', index: highlightOf(state) };
	}
	const pageKeys = stepper(
		[glyphs.upDown, 'throws', 'Go through the throws, and to the text to share'],
		LIST_STEPS,
		turnPage,
	);

	function statusText(): string | undefined {
		if (selectedThrow) return `Throw ${page} of ${review.throws.length}`;
		if (page === sharePage) return 'To share';
		return challenge.daily ? nextChallengeText(state) : undefined;
	}

	// A throw's page has the sidebar if two panels fit, but the overview only if three do.
	// The text to share never has it, because a selection of its lines would take in the sidebar's too.
	const hasRoomForSidebar = fitsTwoPanels && (fitsThreePanels || selectedThrow !== undefined);
	const hasSidebar = hasRoomForSidebar && page !== sharePage;
	const sidebarWidth = fitsThreePanels ? Math.round(SIDEBAR_SHARE * columns) : NARROW_SIDEBAR_WIDTH;
	const pageWidth = Math.min(MAX_PAGE_WIDTH, hasSidebar ? columns - sidebarWidth : columns);

	return (
		<ScreenPage
			title={challengeTitle(state, challenge, fitsTwoPanels)}
			status={statusText()}
			extraBindings={[pageKeys]}
			helpNote={ABOUT_REVIEW}
		>
			<Box flexGrow={1} justifyContent="space-around">
				<Stack width={pageWidth}>
					{page === OVERVIEW_PAGE && <OverviewPage run={challenge.run} width={pageWidth} />}
					{selectedThrow && <ThrowPage reviewed={selectedThrow} table={table} width={pageWidth} />}
					{page === sharePage && <SharePage challenge={challenge} />}
				</Stack>
				{hasSidebar && (
					<ReviewSidebar review={review} goal={table.goal} selected={selectedThrow} width={sidebarWidth} />
				)}
			</Box>
		</ScreenPage>
	);
}
