import {resolve} from 'node:path';
import {addNote, forgetMemory, importMemories} from '../../../actions/memory.js';
import {exportMemories} from '../../../actions/memory-export.js';
import {clip} from '../../../core/text.js';
import {completeEntry, countEntries, type MemoryEntry} from '../../../memory/entry.js';
import type {MemoryStore} from '../../../memory/store.js';
import {ConfirmDialog} from '../../dialogs/confirm-dialog.js';
import {PromptDialog} from '../../dialogs/prompt-dialog.js';
import {useProject} from '../../hooks/use-project.js';
import {useShell} from '../../hooks/use-shell.js';
import type {Bindings} from '../../keys/bindings.js';

/** The keys that change memory. Each asks first. */
export function useMemoryKeys(
	memory: MemoryStore | undefined,
	entry: MemoryEntry | undefined,
	onAdded: () => void,
): Bindings {
	const {show} = useShell();
	const {project, change} = useProject();
	if (!memory) return {};

	const confirm = (question: string, explanation: string, verb: string, task: () => unknown) =>
		show(<ConfirmDialog question={question} explanation={explanation} verb={verb} onConfirm={() => change(task)} />);

	const askForFile = (verb: string, task: (path: string) => Promise<string>) =>
		show(
			<PromptDialog
				title={`Memory: ${verb}`}
				explanation="A JSON Lines file, named from the project's folder."
				initial="memory.jsonl"
				verb={verb}
				parse={name => resolve(project.root, name.trim())}
				onSubmit={path => change(() => task(path))}
			/>,
		);

	const add = async (content: string): Promise<string> => {
		const {added} = await addNote(project, memory, {content});
		onAdded();
		return added ? 'Added' : 'That is in memory already';
	};

	return {
		addNote: () =>
			show(
				<PromptDialog
					title="Add a note"
					explanation="Later research and strategy recall it where it bears on them."
					verb="add"
					multiline
					parse={text => completeEntry({content: text.trim()}).content}
					onSubmit={content => change(() => add(content))}
				/>,
			),
		forget:
			entry &&
			(() =>
				confirm(
					'Forget this entry?',
					`"${clip(entry.summary, 100)}" is deleted, and no run brings it back.`,
					'forget',
					() => forgetMemory(project, memory, entry.id).then(() => 'Forgotten'),
				)),
		importMemory: () =>
			askForFile(
				'import',
				async path => `Imported ${countEntries((await importMemories(project, memory, path)).added)}`,
			),
		exportMemory: () => askForFile('export', path => exportMemories(memory, path).then(() => `Exported to ${path}`)),
		clearMemory: () =>
			confirm(
				'Delete every entry?',
				'Your notes are lost. The next run remembers the current answers and results again.',
				'delete',
				() => `Deleted ${countEntries(memory.clear())}`,
			),
	};
}
