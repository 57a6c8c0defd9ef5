import { Box, Text } from 'ink';
import { useTheme } from '../theme.ts';
import { Centred } from './text.tsx';

/** What a roll won or lost. A win is a banner, which stands out with no colour at all. An old one is muted. */
export function Verdict({ won, old, children }: { won: boolean; old?: boolean; children: string }) {
	const { colour } = useTheme();
	if (!won || old) return <Centred tone={old ? 'muted' : undefined}>{children}</Centred>;
	return (
		<Box flexShrink={0} justifyContent="center">
			<Text color={colour.good} inverse bold>
				{children}
			</Text>
		</Box>
	);
}
