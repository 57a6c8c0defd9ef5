import { Box, Text } from 'ink';
import { useTheme } from '../theme.ts';
import { type FieldProps, Placeholder, TextField } from './field.tsx';
import { Stack } from './layout.tsx';
import { visiblePart } from './line-editing.ts';
import { Prose, Span } from './text.tsx';
import { useMeasure } from './use-measure.ts';

/** The message under a field. It is a hint while the text is merely unfinished, and otherwise an error. */
export type Message = { readonly text: string; readonly isHint: boolean };

type FormFieldProps = FieldProps & {
	readonly label?: string;
	/** The width of the label in columns, with which the fields of a form line up. */
	readonly labelWidth?: number;
	readonly focused: boolean;
	readonly message?: Message;
	/** Whether to reserve a row for the message, so that nothing moves when one appears. */
	readonly reservesMessageRow?: boolean;
};

/** The text of a field that does not have the focus. It shows from the start, and is cut to fit. */
function UnfocusedText({ value, placeholder }: Pick<FieldProps, 'value' | 'placeholder'>) {
	const { glyphs } = useTheme();
	const [ref, { width }] = useMeasure();
	// With the caret at the start, `caret` is the first character. In an empty field it is a space, before the placeholder.
	const { caret, after } = visiblePart({ before: '', after: value }, Math.max(1, width), glyphs.more);

	return (
		<Box ref={ref} flexGrow={1} width={0} height={1}>
			<Text>{caret + after}</Text>
			{value === '' && <Placeholder text={placeholder} width={width - 1} />}
		</Box>
	);
}

/** An indented hint or error. An error has a cross, which marks it where there is no colour. */
function MessageRow({ message, minHeight }: { message?: Message; minHeight: number }) {
	const { glyphs } = useTheme();
	const isError = message !== undefined && !message.isHint;

	return (
		<Box minHeight={minHeight}>
			<Box width={2} flexShrink={0}>
				{isError && <Span tone="bad">{glyphs.cross}</Span>}
			</Box>
			<Stack flexShrink={1}>
				<Prose tone={isError ? 'bad' : 'muted'}>{message?.text}</Prose>
			</Stack>
		</Box>
	);
}

/** One field of a form: its label and its text in a row, with any message underneath. */
export function FormField({
	label,
	labelWidth,
	focused: isFocused,
	message,
	reservesMessageRow,
	...fieldProps
}: FormFieldProps) {
	const { glyphs } = useTheme();

	return (
		<Stack>
			<Box columnGap={1}>
				{label && (
					<Box width={labelWidth} flexShrink={0}>
						<Span bold={isFocused} tone={isFocused ? undefined : 'muted'}>
							{label}
						</Span>
					</Box>
				)}
				<Box flexShrink={0}>
					<Span tone="accent" bold>
						{isFocused ? glyphs.prompt : ' '}
					</Span>
				</Box>
				{isFocused ? <TextField {...fieldProps} /> : <UnfocusedText {...fieldProps} />}
			</Box>
			<MessageRow message={message} minHeight={reservesMessageRow ? 1 : 0} />
		</Stack>
	);
}
