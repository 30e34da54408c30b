import {dispatch} from './source/commands/dispatch.js';
import {EXIT, FlowError, foreseenProblem} from './source/core/errors.js';
import {tolerateClosedPipes, warn, warnOf} from './source/print/output.js';

tolerateClosedPipes();

try {
	process.exitCode = await dispatch(process.argv.slice(2));
} catch (error) {
	const problem = foreseenProblem(error);
	if (problem) warnOf(problem);
	else warn(`FlowState met a bug. Your results are saved.\n${error instanceof Error ? error.stack : error}`);
	process.exitCode = error instanceof FlowError ? error.exitCode : EXIT.failed;
}
