import {type Document, PATHS} from '../core/documents.js';
import {existing} from '../workspace/disk.js';
import type {WriteReport} from '../workspace/file-writer.js';
import type {Snapshot, Workspace} from '../workspace/workspace.js';

const NAMED_ARTIFACTS = {research_report: PATHS.report, strategy_report: PATHS.strategy, roadmap: PATHS.roadmap};

/** Writes documents, and notes in the state those that it knows by name. */
export function publish(workspace: Workspace, documents: readonly Document[]): WriteReport {
	const report = workspace.files.write(documents);
	for (const [name, path] of Object.entries(NAMED_ARTIFACTS)) {
		if ([...report.current, ...existing(workspace.root, report.withheld)].includes(path))
			workspace.state.artifacts[name] = path;
	}
	return report;
}

/**
 * Whether a step has a document to write. A failure leaves none, and a document of the Python FlowState is
 * the user's own, which we have no reason to replace with a copy of itself.
 */
export function hasDocument(
	{root, state}: Snapshot,
	path: string,
	contents: readonly object[],
	outline: boolean,
): boolean {
	if (path in state.files || contents.some(content => !('document' in content))) return true;
	return contents.length > 0 ? existing(root, [path]).length === 0 : outline;
}
