import stringWidth from 'string-width';
import { replayLine } from '../../../words/seed.ts';
import { useRoom } from '../../room.ts';

/** The columns of the header that are left to a short title and the margins. */
const TITLE_COLUMNS = 12;

/** Places the line that gives a seed: in the header or, if the seed is too long for that, in the screen's body. */
export function useReplayLine(seed: string | undefined): { inHeader?: string; inBody?: string } {
	const { columns } = useRoom();
	if (seed === undefined) return {};

	const line = replayLine(seed);
	return stringWidth(line) <= columns - TITLE_COLUMNS ? { inHeader: line } : { inBody: line };
}
