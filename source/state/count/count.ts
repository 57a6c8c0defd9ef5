import type { Parsed } from '../../core/input/problem.ts';
import { parseWhole } from '../../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../../core/rules/count.ts';
import { type Draft, type FieldId, type Form, field } from '../forms/form.ts';

export type CountId = 'countTo' | 'countTimes';

type CountForm = Form & { count(draft: Draft): Parsed<Count> };

function countForm(
	parseInterval: (text: string) => Parsed<bigint>,
	last: FieldId,
	parseLast: (start: bigint, interval: bigint, text: string) => Parsed<Count>,
): CountForm {
	const start = field('start', '', parseWhole);
	const interval = field('interval', '', parseInterval);
	const whole = field(last, '', (text, draft) => {
		const from = start.read(draft);
		if (!from.ok) return from;
		const step = interval.read(draft);
		return step.ok ? parseLast(from.value, step.value, text) : step;
	});
	// The end of a count is judged against the other fields only once they are right.
	const end = field<unknown>(last, '', (text, draft) =>
		start.read(draft).ok && interval.read(draft).ok ? whole.read(draft) : parseWhole(text),
	);
	return { fields: [start, interval, end], count: whole.read };
}

export const COUNT_FORMS: Record<CountId, CountForm> = {
	countTo: countForm(parseRisingInterval, 'maximum', parseCountTo),
	countTimes: countForm(parseWhole, 'times', parseCountTimes),
};
