import {useCallback, useLayoutEffect, useRef} from 'react';
import type {Answers} from '../../../core/answers.js';
import {problemOf} from '../../../core/errors.js';
import {discardDraft, saveDraft} from '../../../workspace/draft.js';
import {useShell} from '../../hooks/use-shell.js';
import {answersOf, type Form} from './form.js';

/** A save waits for the disk, so typing is saved this often and not on every key. */
const SAVE_EVERY_MS = 250;

/** Keeps the form on disk once something in it has changed. */
export function useDraft(root: string, form: Form, base: Answers): {saveNow: () => void; discard: () => void} {
	const {notify} = useShell();
	const first = useRef(form);
	const unsaved = useRef<Form | undefined>(undefined);
	const timer = useRef<NodeJS.Timeout | undefined>(undefined);

	const saveNow = useCallback(() => {
		const latest = unsaved.current;
		clearTimeout(timer.current);
		[timer.current, unsaved.current] = [undefined, undefined];
		if (!latest) return;
		try {
			saveDraft(root, {answers: answersOf(latest), base, question: latest.at, typed: latest.typed[latest.at]});
		} catch (error) {
			notify(`The draft is not saved. ${problemOf(error).message}`);
		}
	}, [root, base, notify]);

	// A layout effect, so that it has run before the next key is handed over.
	useLayoutEffect(() => {
		if (form.typed === first.current.typed && form.answers === first.current.answers) return;
		unsaved.current = form;
		timer.current ??= setTimeout(saveNow, SAVE_EVERY_MS);
	}, [form, saveNow]);

	useLayoutEffect(() => saveNow, [saveNow]);

	function discard(): void {
		unsaved.current = undefined;
		discardDraft(root);
	}

	return {saveNow, discard};
}
