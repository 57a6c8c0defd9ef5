import type { Parsed } from '../../core/input/problem.ts';
import { parseWhole } from '../../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../../core/rules/count.ts';
import { type Draft, type FieldId, type Form, field } from '../forms/form.ts';

export type CountId = 'countTo' | 'countTimes';

type CountForm = Form & { count(draft: Draft): Count | undefined };

function countForm(
	parseInterval: typeof parseWhole,
	last: FieldId,
	parseLast: typeof parseCountTo,
): CountForm {
	const start = field('start', '', parseWhole);
	const interval = field('interval', '', parseInterval);
	// The end of a count is judged against the other fields only once they are right.
	const end = field(last, '', (text, draft): Parsed<Count | bigint> => {
		const [from, step] = [start.read(draft), interval.read(draft)];
		return from.ok && step.ok ? parseLast(from.value, step.value, text) : parseWhole(text);
	});
	const count = (draft: Draft) => {
		const read = end.read(draft);
		return read.ok && typeof read.value === 'object' ? read.value : undefined;
	};
	return { fields: [start, interval, end], count };
}

export const COUNT_FORMS: Record<CountId, CountForm> = {
	countTo: countForm(parseRisingInterval, 'maximum', parseCountTo),
	countTimes: countForm(parseWhole, 'times', parseCountTimes),
};
