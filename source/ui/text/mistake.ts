import {FlowError} from '../../core/errors.js';

/** What `read` finds wrong with something typed, or nothing. */
export function mistakeIn(read: () => unknown): string {
	try {
		read();
		return '';
	} catch (error) {
		if (!(error instanceof FlowError)) throw error;
		return `${error.problem.message} ${error.problem.remedy}`.trim();
	}
}
