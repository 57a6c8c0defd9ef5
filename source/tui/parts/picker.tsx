import { Box } from 'ink';
import { STAKES } from '../../core/rules/lucky.ts';
import { dollars } from '../../words/format.ts';
import { useTheme } from '../theme.ts';
import { Span } from './text.tsx';

type Props = {
	readonly label: string;
	readonly options: readonly string[];
	readonly chosen: number;
	readonly upright?: boolean;
};

/** A value that Left and Right set, or Up and Down if it is `upright`, with the chosen one in brackets. */
export function Picker({ label, options, chosen, upright }: Props) {
	const { glyphs } = useTheme();
	return (
		<Box flexShrink={0}>
			<Span tone="muted">{`${label} ${upright ? glyphs.up : glyphs.backPointer} `}</Span>
			{options.map((option, index) => (
				<Span key={option} tone={index === chosen ? 'accent' : undefined} bold={index === chosen}>
					{index === chosen ? `[${option}]` : ` ${option} `}
				</Span>
			))}
			<Span tone="muted">{` ${upright ? glyphs.down : glyphs.pointer}`}</Span>
		</Box>
	);
}

/** Every stake, with the chosen one in brackets. */
export function StakePicker({ stake }: { stake: number }) {
	return <Picker label="Stake" options={STAKES.map(dollars)} chosen={STAKES.indexOf(stake)} />;
}
