import type { Binding } from '../keys/binding.ts';
import { back, HELP, QUIT } from '../keys/common.ts';
import { Column, Middle, Panel } from '../parts/layout.tsx';
import { Figures } from '../parts/table.tsx';
import { Prose } from '../parts/text.tsx';
import { useView } from '../view.ts';
import { Page } from './page.tsx';

const WIDEST = 68;

const HELP_KEYS = [back('close'), { ...HELP, keys: ['?', 'enter'], label: undefined }, QUIT];

/** Keys that no screen ever sees: they are the terminal layer's. */
const TERMINAL_KEYS = [
	['ctrl+c', 'Leave at once'],
	['ctrl+z', 'Suspend; fg resumes'],
	['ctrl+l', 'Paint the screen again'],
] as const;

/** The keys of the screen underneath, and those that work everywhere. */
export function HelpScreen({ bindings, note }: { bindings: readonly Binding[]; note?: string }) {
	const { tall, ascii } = useView();
	const keys = bindings.flatMap(({ label, help }) => (label && help ? [[label, help] as const] : []));
	return (
		<Page title="Keys" bindings={HELP_KEYS}>
			<Middle>
				<Column widest={WIDEST} gap={tall ? 1 : 0}>
					<Panel title="On this screen" paddingY={tall ? 1 : 0}>
						<Figures figures={keys} tone="accent" />
					</Panel>
					<Panel title="Everywhere" paddingY={tall ? 1 : 0}>
						<Figures figures={TERMINAL_KEYS} tone="accent" />
					</Panel>
					<Prose>{note}</Prose>
					{!ascii && <Prose tone="muted">If the dice or the lines look smeared, start with --ascii.</Prose>}
				</Column>
			</Middle>
		</Page>
	);
}
