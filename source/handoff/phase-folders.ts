import {GSD_PATHS, listFolder, readField} from './files.js';

/** A folder in `.planning/phases/`. `number` is absent where its name has none. */
export type PhaseFolder = {path: string; number: string | undefined; files: string[]};

export const PHASE_NUMBER = String.raw`\d+[A-Z]?(?:\.\d+)*`;

// GSD can be set to put a project's code first: CK-01-catalogue.
const NUMBERED = new RegExp(`^(?:[A-Z]{1,6}-)?(${PHASE_NUMBER})(?:-|$)`);
const PLAN = /(?:^|-)PLAN\.md$|^plans\/(?:.*-)?PLAN-\d+(?!.*(?:-OUTLINE|\.pre-bounce)\.md$).*\.md$/;
const SUMMARY = /(?:^|-)SUMMARY\.md$|^plans\/(?:.*-)?SUMMARY-\d+.*\.md$/;

/** `02.1` and `2.1` are one phase. */
export const plainNumber = (number: string): string => number.replace(/(?<!\d)0+(?=\d)/g, '').toUpperCase();

export const paddedNumber = (number: string): string => number.replace(/^\d(?!\d)/, '0$&');

export const isPlanFile = (file: string): boolean => PLAN.test(file);

export const readPhaseFolders = (root: string): PhaseFolder[] =>
	listFolder(root, GSD_PATHS.phases)
		.filter(entry => entry.isDirectory())
		.map(({name}) => {
			const path = `${GSD_PATHS.phases}/${name}`;
			const number = name.match(NUMBERED)?.[1];
			const files = listFolder(root, path).map(file => file.name);
			const nested = files.includes('plans') ? listFolder(root, `${path}/plans`) : [];
			return {
				path,
				number: number && plainNumber(number),
				files: [...files, ...nested.map(file => `plans/${file.name}`)],
			};
		});

/** `01-02` for 01-02-PLAN.md, 01-02-login-PLAN.md and 01-02-SUMMARY.md alike. */
const planId = (file: string): string =>
	file.match(/^[\d.]+[A-Z]?-\d+(?=-)|(?<=(?:PLAN|SUMMARY)-)\d+/)?.[0] ?? file.replace(/(PLAN|SUMMARY)\.md$/, '');

/** What GSD has done in a folder. A summary counts only for a plan that still stands. */
export function readWork(
	root: string,
	{path, files}: PhaseFolder,
): {plans: number; summaries: number; verification: string | undefined} {
	const status = (file: string): string | undefined => readField(root, `${path}/${file}`, 'status')?.toLowerCase();
	const plans = files.filter(file => isPlanFile(file) && status(file) !== 'superseded');
	const finished = new Set(files.filter(file => SUMMARY.test(file) && status(file) !== 'blocked').map(planId));
	const reports = files.filter(file => /(?:^|-)VERIFICATION\.md$/.test(file));
	// The phase's own report has the shortest name; 01-02-VERIFICATION.md is about one plan.
	const [report] = reports.sort((a, b) => a.length - b.length);
	return {
		plans: plans.length,
		summaries: plans.filter(plan => finished.has(planId(plan))).length,
		verification: report && status(report),
	};
}
