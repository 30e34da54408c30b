import {checkSetup} from '../adapters/discipline/audit.js';
import {EXIT} from '../core/errors.js';
import {say, sayJson} from '../print/output.js';
import type {Handler} from './catalog.js';

export const audit: Handler = ({project, flags}) => {
	const {summary, ...result} = checkSetup(project.root);
	if (flags.json) sayJson(result);
	else say(summary);
	return EXIT.done;
};
