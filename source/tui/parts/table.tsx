import { Box } from 'ink';
import type { Figure } from '../../words/table.ts';
import type { Tone } from '../theme.ts';
import { Stack } from './layout.tsx';
import { LiveText, Prose } from './text.tsx';

type StyledCell = { readonly text: string; readonly tone?: Tone; readonly bold?: boolean };

export type TableCell = string | StyledCell;

type TableProps = {
	readonly headings?: readonly string[];
	readonly rows: readonly (readonly TableCell[])[];
	/** One letter for each column: `l` aligns it to the left, and `r` to the right. */
	readonly align: string;
	/** The number of spaces between columns. */
	readonly gap?: number;
};

type FiguresProps = {
	readonly figures: readonly Figure[];
	/** The tone of the labels. */
	readonly tone?: Tone;
	/** The number of spaces between the longest label and its value. */
	readonly gap?: number;
};

function toStyledCell(cell: TableCell): StyledCell {
	return typeof cell === 'string' ? { text: cell } : cell;
}

function headingRow(headings: readonly string[]): StyledCell[] {
	return headings.map((text) => ({ text, tone: 'muted' }));
}

/** A centred table. It is laid out column by column, so that each column is as wide as its widest cell. */
export function Table({ headings, rows, align, gap = 2 }: TableProps) {
	const allRows = headings ? [headingRow(headings), ...rows] : rows;

	// Cells never change places, so their indexes serve as React keys.
	const columns = [...align].map((alignment, columnIndex) => ({
		columnIndex,
		isRightAligned: alignment === 'r',
		cells: allRows.map((row, rowIndex) => ({ rowIndex, ...toStyledCell(row[columnIndex] ?? '') })),
	}));

	return (
		<Box flexShrink={0} columnGap={gap} justifyContent="center">
			{columns.map(({ columnIndex, isRightAligned, cells }) => (
				<Stack key={columnIndex} alignItems={isRightAligned ? 'flex-end' : 'flex-start'}>
					{cells.map(({ rowIndex, text, tone, bold }) => (
						<LiveText key={rowIndex} tone={tone} bold={bold}>
							{text}
						</LiveText>
					))}
				</Stack>
			))}
		</Box>
	);
}

/** A list of labels, each beside its value. A long value wraps within its own column. */
export function Figures({ figures, tone = 'muted', gap = 2 }: FiguresProps) {
	const labelWidth = Math.max(...figures.map(([label]) => label.length)) + gap;

	return (
		<Stack>
			{figures.map(([label, value]) => (
				<Box key={label + value} flexShrink={0}>
					<Stack width={labelWidth}>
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
