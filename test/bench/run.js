// Prints each figure beside its baseline, with the median and the range of their ratio over the rounds.
// Name some sections to run only those.

import { availableParallelism, cpus } from 'node:os';
import makeScratchRoot from '../support/scratch-root.js';
import { measureChallenge } from './challenge.js';
import { measureCommands } from './commands.js';
import { measureFair } from './fair.js';
import { measureHistory } from './history.js';
import { median } from './measure.js';
import { measureMemory } from './memory.js';
import { measureRelease } from './release.js';
import { measureScreen } from './screen.js';
import { measureSearch } from './search.js';

const SECTIONS = {
	search: measureSearch,
	screen: measureScreen,
	commands: measureCommands,
	memory: measureMemory,
	history: measureHistory,
	challenge: measureChallenge,
	fair: measureFair,
	release: measureRelease,
};
// The comparison with the release is a tool for development, and runs only when it is named.
const USUAL_SECTIONS = Object.keys(SECTIONS).filter((name) => name !== 'release');
const WIDTHS = [32, 16, 30, 6, 14, 13, 6];

function tableRow(cells) {
	return `| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index])).join(' | ')} |`;
}

function cellsOf({ name, unit, value, baseline, base, ratios, least, most }) {
	const figure = (amount) => amount.toLocaleString('en-US', { maximumFractionDigits: amount < 100 ? 1 : 0 });
	const ratio = median(ratios);
	const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
	const target = least ? `at least ${least}` : `at most ${most}`;
	const met = least ? ratio >= least : ratio <= most;
	return [
		name,
		`${figure(value)} ${unit}`,
		`${baseline}: ${figure(base)}`,
		ratio.toFixed(2),
		ratios.length > 1 ? range : '',
		target,
		met ? 'met' : 'MISSED',
	];
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL_SECTIONS;
const unknown = chosen.find((name) => !SECTIONS[name]);
if (unknown) {
	console.error(`There is no section "${unknown}". They are: ${Object.keys(SECTIONS).join(', ')}.`);
	process.exit(2);
}

process.on('exit', makeScratchRoot());
console.log(
	`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}\n`,
);
console.log(tableRow(['Figure', 'Measured', 'Baseline', 'Ratio', 'Range', 'Target', '']));
console.log(tableRow(WIDTHS.map((width) => '-'.repeat(width))));
for (const name of chosen) {
	for (const measured of await SECTIONS[name]()) console.log(tableRow(cellsOf(measured)));
}
