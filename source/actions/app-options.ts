import type {Answers} from '../core/answers.js';
import type {RunOptions} from '../pipeline/options.js';
import type {Project} from '../workspace/project.js';

/** The flags that hold for every run until the program exits. */
export type RunFlags = Omit<RunOptions, 'root' | 'answers' | 'notes' | 'retry' | 'signal' | 'bus' | 'onEvent'>;

export type AppOptions = {
	project: Project;
	/**
	 * `home`: the interview in a new project, otherwise where things stand; nothing is spent until asked.
	 * `interview`: the interview in any case. `run` and `retry`: start at once.
	 */
	start: 'home' | 'interview' | 'run' | 'retry';
	/** From --answers. The first run takes them, or the interview starts from them. */
	answers?: Partial<Answers>;
	/** The text of the --from file, from which the interview drafts its answers. */
	notes?: string;
	/** `force` and `rescan` are for the first run only. */
	flags: RunFlags;
};
