import type {Problem} from '../../core/errors.js';
import {problemPage} from '../text/problem.js';
import {PageDialog} from './page-dialog.js';

export const ProblemDialog = ({problem}: {problem: Problem}) => (
	<PageDialog title="That didn't work" page={problemPage(problem, 'try again')} color="red" />
);
