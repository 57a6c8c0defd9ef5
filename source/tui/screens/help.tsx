import { Chrome } from '../components/chrome.tsx';
import { Lines } from '../components/lines.tsx';
import { useScrolledLines } from '../components/use-scroll.ts';
import type { Binding } from '../keys/binding.ts';
import { HELP_KEYS, OTHER_KEYS } from '../keys/table.ts';
import { beside, stack, wrap } from '../layout.ts';
import { useView } from '../view.ts';

const LABEL_WIDTH = 11;

/** The keys of the screen underneath, and those that work everywhere. */
export function HelpScreen({ bindings }: { bindings: readonly Binding[] }) {
	const { theme, room } = useView();
	const keys = bindings.flatMap(({ label, help }) => (label && help ? [[label, help] as const] : []));
	const sections = [{ title: 'On this screen', keys }, ...OTHER_KEYS].map((section) => [
		theme.paint('strong', section.title),
		...section.keys.flatMap(([label, help]) =>
			beside([theme.paint('accent', label)], LABEL_WIDTH, wrap(room.width - LABEL_WIDTH, help)),
		),
	]);
	const scrolled = useScrolledLines(stack(...sections), room.height);
	return (
		<Chrome title="Keys" bindings={[...scrolled.bindings, ...HELP_KEYS]}>
			<Lines lines={scrolled.lines} />
		</Chrome>
	);
}
