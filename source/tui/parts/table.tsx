import { Box } from 'ink';
import type { Figure } from '../../words/format.ts';
import type { Tone } from '../theme.ts';
import { Stack } from './layout.tsx';
import { Live, Prose } from './text.tsx';

export type TableCell = string | { readonly text: string; readonly tone?: Tone; readonly bold?: boolean };

type Props = {
	readonly headings?: readonly string[];
	readonly rows: readonly (readonly TableCell[])[];
	/** A letter for each column: `l` for left, or `r` for right. */
	readonly align: string;
	readonly gap?: number;
};

/** Rows in centred columns, each as wide as its widest cell. */
export function Table({ headings, rows, align, gap = 2 }: Props) {
	const all = headings ? [headings.map((text): TableCell => ({ text, tone: 'muted' })), ...rows] : rows;
	const columns = [...align].map((side, column) => ({
		id: column,
		side,
		cells: all.map((row, id) => {
			const cell = row[column] ?? '';
			return { id, ...(typeof cell === 'string' ? { text: cell } : cell) };
		}),
	}));
	return (
		<Box flexShrink={0} columnGap={gap} justifyContent="center">
			{columns.map(({ id, side, cells }) => (
				<Stack key={id} alignItems={side === 'r' ? 'flex-end' : 'flex-start'}>
					{cells.map(({ id, text, ...style }) => (
						<Live key={id} {...style}>
							{text}
						</Live>
					))}
				</Stack>
			))}
		</Box>
	);
}

type FiguresProps = { readonly figures: readonly Figure[]; readonly tone?: Tone; readonly gap?: number };

/** Labels beside their values. A long value wraps in its own column. */
export function Figures({ figures, tone = 'muted', gap = 2 }: FiguresProps) {
	const width = Math.max(...figures.map(([label]) => label.length)) + gap;
	return (
		<Stack>
			{figures.map(([label, value]) => (
				<Box key={label + value} flexShrink={0}>
					<Stack width={width}>
						<Prose tone={tone}>{label}</Prose>
					</Stack>
					<Stack flexShrink={1}>
						<Prose>{value}</Prose>
					</Stack>
				</Box>
			))}
		</Stack>
	);
}
