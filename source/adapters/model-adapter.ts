import type {AnswersInput} from '../core/answer-input.js';
import {settleAnswers} from '../workspace/answers.js';
import type {Workspace} from '../workspace/workspace.js';
import type {Caller} from './fulfil.js';
import {ToolAdapter} from './tool-adapter.js';

/** A step whose calls are stored, and so paid for once. */
export abstract class ModelAdapter extends ToolAdapter {
	protected get caller(): Caller {
		return {...this.options, bridge: this.bridge};
	}

	/** Holds the project while `work` runs. The answers are stored first, for an adapter that is used alone. */
	protected open<Value>(
		answers: AnswersInput | undefined,
		work: (workspace: Workspace) => Promise<Value>,
	): Promise<Value> {
		return this.project.write(workspace => {
			workspace.answer(settleAnswers(workspace, answers ?? {}));
			return work(workspace);
		});
	}
}
