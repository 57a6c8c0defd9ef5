import { Box, Text } from 'ink';
import { useTheme } from '../theme.ts';
import { type FieldProps, TextField } from './field.tsx';
import { Stack } from './layout.tsx';
import { windowOn } from './line-editing.ts';
import { Prose, Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** What is said under a field: a hint while its text is only unfinished, and otherwise an error. */
export type Message = { readonly text: string; readonly isHint: boolean };

type Props = FieldProps & {
	readonly label?: string;
	readonly labelWidth?: number;
	readonly focused: boolean;
	readonly message?: Message;
	/** Whether to keep a row for the message, so that nothing moves when one comes. */
	readonly spaced?: boolean;
};

function Resting({ value }: { value: string }) {
	const [ref, { width }] = useMeasure();
	const { caret, after } = windowOn({ before: '', after: value }, Math.max(1, width), useTheme().glyphs.more);
	return (
		<Box ref={ref} flexGrow={1} width={0} height={1}>
			<Text>{caret + after}</Text>
		</Box>
	);
}

/** A field with its label and its message. */
export function FormField({ label, labelWidth, focused, message, spaced, ...field }: Props) {
	const { glyphs } = useTheme();
	return (
		<Stack>
			<Box columnGap={1}>
				{label && (
					<Box width={labelWidth} flexShrink={0}>
						<Span bold={focused} tone={focused ? undefined : 'muted'}>
							{label}
						</Span>
					</Box>
				)}
				<Box flexShrink={0}>
					<Span tone="accent" bold>
						{focused ? glyphs.prompt : ' '}
					</Span>
				</Box>
				{focused ? <TextField {...field} /> : <Resting value={field.value} />}
			</Box>
			<Box minHeight={spaced ? 1 : 0}>
				<Box width={2} flexShrink={0}>
					{message?.isHint === false && <Span tone="bad">{glyphs.cross}</Span>}
				</Box>
				<Stack flexShrink={1}>
					<Prose tone={message?.isHint ? 'muted' : 'bad'}>{message?.text}</Prose>
				</Stack>
			</Box>
		</Stack>
	);
}
