import {useApp} from 'ink';
import {handOver} from '../terminal/handover.js';
import {useProject} from './use-project.js';

/** Lends the terminal to another program, and afterwards reads whatever that changed. */
export function useHandover(): (program: () => Promise<unknown>) => Promise<void> {
	const {suspendTerminal} = useApp();
	const {change} = useProject();
	return program => change(() => handOver(suspendTerminal, program));
}
