import {once} from 'node:events';

export type Launch = {
	program: string;
	args: string[];
	input: string;
	cwd: string;
	env: NodeJS.ProcessEnv;
	/** Ends the process and everything that it started. */
	stop: AbortSignal;
	onLine: (line: string) => void;
};

export type Exit = {code: number | undefined; signal: string | undefined; stderr: string};

/** After SIGINT claude reports what the call has cost, so it gets a moment before it is killed. */
const GRACE_MS = 1500;

const groups = new Set<number>();

function signalGroup(id: number, signal: NodeJS.Signals): void {
	try {
		process.kill(-id, signal);
	} catch {
		// The group has already ended.
	}
}

process.on('exit', () => {
	for (const id of groups) signalGroup(id, 'SIGKILL');
});

/** Runs a program in a process group of its own, and leaves nothing of that group behind. */
export async function runProcess({program, args, input, cwd, env, stop, onLine}: Launch): Promise<Exit> {
	const {execa} = await import('execa');
	const child = execa(program, args, {
		input,
		cwd,
		env,
		extendEnv: false,
		detached: true,
		reject: false,
		buffer: {stdout: false},
	});
	const id = child.pid;
	if (id === undefined) return {code: undefined, signal: undefined, stderr: (await child).originalMessage ?? ''};

	let deadline: NodeJS.Timeout | undefined;
	const interrupt = (): void => {
		signalGroup(id, 'SIGINT');
		deadline = setTimeout(signalGroup, GRACE_MS, id, 'SIGKILL');
	};
	groups.add(id);
	if (stop.aborted) interrupt();
	else stop.addEventListener('abort', interrupt);

	// A child that outlives claude would hold its output open for ever.
	const exited = once(child, 'exit').then(() => signalGroup(id, 'SIGKILL'));
	try {
		for await (const line of child) onLine(line);
		await exited;
		const {exitCode, signal, stderr} = await child;
		return {code: exitCode, signal, stderr};
	} finally {
		signalGroup(id, 'SIGKILL');
		groups.delete(id);
		clearTimeout(deadline);
		stop.removeEventListener('abort', interrupt);
	}
}
