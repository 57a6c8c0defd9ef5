import { type Decision, type Grade, gradeOf } from '../../../core/challenge/review.ts';
import {
	causeOf,
	coachLine,
	gradeText,
	REASON_HEADINGS,
	reasonRows,
} from '../../../words/challenge/reasons.ts';
import { ABOUT_CHANCES } from '../../../words/challenge/review.ts';
import { Table, type TableCell } from '../../parts/table.tsx';
import { Centred } from '../../parts/text.tsx';
import type { Tone } from '../../theme.ts';
import { useView } from '../../view.ts';
export const GRADE_TONES: Record<Grade, Tone> = { good: 'good', slip: 'accent', blunder: 'bad' };

type Props = {
	readonly decisions: readonly Decision[];
	readonly heading?: TableCell;
	readonly width: number;
};

/** Where some choices led, each over the best if that was another. */
export function Reasons({ decisions, heading = '', width }: Props) {
	const brief = width < 66;
	const rows = decisions.flatMap((decision) =>
		reasonRows(decision, brief).map((row, isBest) =>
			row.map((text): TableCell => (isBest ? { text, tone: 'good', bold: true } : text)),
		),
	);
	const headings = REASON_HEADINGS.map((text): TableCell => ({ text, tone: 'muted' }));
	return (
		<Table rows={[[heading, ...headings], ...rows]} align="lrrr" gap={brief ? 1 + Number(width > 43) : 4} />
	);
}

/** Practice judges each move as soon as it is made, and gives the reason if it cost half a point or more. */
export function Coach({ decision }: { decision: Decision }) {
	const { columns, roomy, airy } = useView();
	const [text, tone] = [gradeText(decision), GRADE_TONES[gradeOf(decision)]];
	if (gradeOf(decision) === 'good') return <Centred tone={tone}>{coachLine(decision)}</Centred>;
	return (
		<>
			<Reasons decisions={[decision]} heading={{ text, tone, bold: true }} width={columns} />
			{roomy && airy && <Centred tone="muted">{causeOf(decision) ?? ABOUT_CHANCES}</Centred>}
		</>
	);
}
