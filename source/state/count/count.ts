// The two counting forms. Both take a start and an interval; one counts up to a maximum, the other a number of times.

import type { Parsed } from '../../core/input/problem.ts';
import { parseWhole } from '../../core/input/whole-number.ts';
import { type Count, parseCountTimes, parseCountTo, parseRisingInterval } from '../../core/rules/count.ts';
import { type Draft, defineField, type FieldId, type Form } from '../forms/form.ts';

export type CountId = 'countTo' | 'countTimes';

type CountForm = Form & {
	/** The count that the form describes, once all three fields are valid. */
	count(draft: Draft): Count | undefined;
};

/** How the two forms differ. The end field is the one that says where the count stops. */
type CountFormOptions = {
	readonly parseInterval: (text: string) => Parsed<bigint>;
	readonly endFieldId: FieldId;
	readonly parseEnd: (start: bigint, interval: bigint, text: string) => Parsed<Count>;
	/** What the end field must hold for the count to have `EXAMPLE_LENGTH` numbers. */
	readonly exampleEnd: (start: bigint, interval: bigint) => bigint;
};

/** The examples in the empty fields give the first hundred multiples of 7. */
const EXAMPLE_STEP = '7';
const EXAMPLE_LENGTH = 100n;

function countForm({ parseInterval, endFieldId, parseEnd, exampleEnd }: CountFormOptions): CountForm {
	const startField = defineField('start', '', parseWhole);
	const intervalField = defineField('interval', '', parseInterval);

	// The end field parses to the whole `Count`. Until the other two fields are valid, it parses only to a bare number.
	const endField = defineField(endFieldId, '', (text, draft): Parsed<Count | bigint> => {
		const start = startField.read(draft);
		const interval = intervalField.read(draft);
		return start.ok && interval.ok ? parseEnd(start.value, interval.value, text) : parseWhole(text);
	});

	function endExample(draft: Draft): string {
		const start = startField.read(draft);
		const interval = intervalField.read(draft);
		return start.ok && interval.ok ? String(exampleEnd(start.value, interval.value)) : '';
	}

	return {
		fields: [
			{ ...startField, example: () => EXAMPLE_STEP },
			{ ...intervalField, example: () => EXAMPLE_STEP },
			{ ...endField, example: endExample },
		],
		count(draft) {
			const end = endField.read(draft);
			if (!end.ok) return undefined;

			// A bare number means that the start or the interval is not valid yet.
			return typeof end.value === 'bigint' ? undefined : end.value;
		},
	};
}

export const COUNT_FORMS: Record<CountId, CountForm> = {
	countTo: countForm({
		parseInterval: parseRisingInterval,
		endFieldId: 'maximum',
		parseEnd: parseCountTo,
		exampleEnd: (start, interval) => start + (EXAMPLE_LENGTH - 1n) * interval,
	}),
	countTimes: countForm({
		parseInterval: parseWhole,
		endFieldId: 'times',
		parseEnd: parseCountTimes,
		exampleEnd: () => EXAMPLE_LENGTH,
	}),
};
