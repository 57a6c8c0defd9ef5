import type { Binding } from '../keys/binding.ts';
import { back, HELP, QUIT } from '../keys/common.ts';
import { Column, VerticallyCentred } from '../parts/layout.tsx';
import { Panel } from '../parts/panel.tsx';
import { Figures } from '../parts/table.tsx';
import { Prose } from '../parts/text.tsx';
import { useView } from '../view.ts';
import { Page } from './page.tsx';

const MAX_HELP_WIDTH = 68;

/** `HELP` toggles the help, so here `?` and Enter close it, as Esc does. With no label, this stays out of the footer. */
const CLOSE_HELP: Binding = { ...HELP, keys: ['?', 'enter'], label: undefined };

const HELP_BINDINGS = [back('close'), CLOSE_HELP, QUIT];

/** The terminal layer handles these keys itself, so no screen has a binding for them. */
const TERMINAL_KEYS = [
	['ctrl+c', 'Leave at once'],
	['ctrl+z', 'Pause and go to the shell; type fg there to return'],
	['ctrl+l', 'Redraw the screen'],
] as const;

type HelpScreenProps = {
	/** The bindings of the screen from which the help was opened. */
	readonly bindings: readonly Binding[];
	/** A paragraph that explains that screen. */
	readonly note?: string;
};

/** The help, which lists the keys of the current screen and the keys that work everywhere. */
export function HelpScreen({ bindings, note }: HelpScreenProps) {
	const { isTall, ascii } = useView();
	const screenKeys = bindings.flatMap(({ label, help }) => (label && help ? [[label, help] as const] : []));
	const spacing = isTall ? 1 : 0;

	return (
		<Page title="Keys" bindings={HELP_BINDINGS}>
			<VerticallyCentred>
				<Column widest={MAX_HELP_WIDTH} gap={spacing}>
					<Panel title="On this screen" paddingY={spacing}>
						<Figures figures={screenKeys} tone="accent" />
					</Panel>
					<Panel title="Everywhere" paddingY={spacing}>
						<Figures figures={TERMINAL_KEYS} tone="accent" />
					</Panel>
					<Prose>{note}</Prose>
					{!ascii && <Prose tone="muted">If the dice or the lines look smeared, start with --ascii.</Prose>}
				</Column>
			</VerticallyCentred>
		</Page>
	);
}
