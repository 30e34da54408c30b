import {tmpdir} from 'node:os';
import * as z from 'zod';
import {type Problem, problemOf} from '../core/errors.js';
import type {StepEvent, Usage} from '../core/events.js';
import {noTokens, Spending} from '../core/spending.js';
import {preferencesSchema} from '../core/state.js';
import {listInWords} from '../core/text.js';
import {judge} from './answer.js';
import {CANCELLED, capReached, timedOut} from './failures.js';
import {CallGate} from './gate.js';
import {locateClaude, NOT_INSTALLED} from './locate.js';
import {runProcess} from './process.js';
import {type BridgeRequest, claudeArguments, claudeEnvironment, claudeInput, usesFiles} from './request.js';
import {Transcript} from './transcript.js';

export type BridgeOptions = {
	/** Where a call with file tools runs. Other calls run outside the project. */
	root?: string;
	model?: string;
	effort?: string | null;
	/** The most that one call may spend. */
	budgetUsd?: number | null;
	/** The most that all of this bridge's calls may spend. */
	maxCostUsd?: number;
	/** What the project's earlier calls cost, oldest first. */
	earlierCosts?: readonly number[];
	concurrency?: number;
	timeoutSeconds?: number;
	signal?: AbortSignal;
	env?: NodeJS.ProcessEnv;
	onEvent?: (event: StepEvent) => void;
};

type Evidence = Usage & {
	/** The answer as text. Empty after a failure. */
	output: string;
	searched: boolean;
	seen_urls: string[];
};

export type Answered<Data> = Evidence & {success: true; data: Data; problem: null};

export type BridgeResult<Data = string> = Answered<Data> | (Evidence & {success: false; problem: Problem});

const DEFAULT_CONCURRENCY = 6;
const DEFAULT_TIMEOUT_SECONDS = 600;

/** Calls the `claude` program. A failed call is a result with its cause; it never throws. */
export class ClaudeBridge {
	readonly model: string;
	readonly #gate: CallGate;

	constructor(private readonly options: BridgeOptions = {}) {
		const defaults = preferencesSchema.parse({});
		const spending = new Spending(options.maxCostUsd ?? defaults.max_cost_usd, options.earlierCosts);
		this.model = options.model ?? defaults.model;
		this.#gate = new CallGate(spending, options.concurrency ?? DEFAULT_CONCURRENCY);
	}

	get available(): boolean {
		return locateClaude(this.options.env) !== undefined;
	}

	/** `keep` has the answer before the next call may start, so that a disk which refuses answers stops the spending. */
	run<Data>(
		request: BridgeRequest<Data> & {schema: z.ZodType<Data>},
		keep?: (answer: Answered<Data>) => void,
	): Promise<BridgeResult<Data>>;
	run(request: BridgeRequest | string): Promise<BridgeResult>;
	async run(
		asked: BridgeRequest<unknown> | string,
		keep?: (answer: Answered<unknown>) => void,
	): Promise<BridgeResult<unknown>> {
		const request = typeof asked === 'string' ? {prompt: asked} : asked;
		const subject = request.subject ?? '';
		const program = locateClaude(this.options.env);
		this.options.onEvent?.({type: 'call-queued', subject});
		return this.#gate.pass(async () => {
			const refusal = this.options.signal?.aborted ? CANCELLED : this.#gate.refusal;
			if (refusal || !program) return this.#refuse(subject, refusal ?? NOT_INSTALLED);
			const result = kept(await this.#call(program, request, subject), keep);
			const {problem, cost_usd, tokens, duration_ms} = result;
			this.options.onEvent?.({type: 'call-finished', subject, problem, cost_usd, tokens, duration_ms});
			return result;
		});
	}

	#refuse(subject: string, problem: Problem): BridgeResult<never> {
		this.options.onEvent?.({type: 'call-refused', subject, problem});
		const nothing = {cost_usd: 0, tokens: noTokens(), duration_ms: 0, searched: false, seen_urls: []};
		return {...nothing, success: false, output: '', problem};
	}

	async #call(program: string, request: BridgeRequest<unknown>, subject: string): Promise<BridgeResult<unknown>> {
		const {root = process.cwd(), env = process.env, effort = null, signal, onEvent = () => {}} = this.options;
		const {timeoutSeconds = DEFAULT_TIMEOUT_SECONDS} = this.options;
		const {remainingUsd, capUsd} = this.#gate.spending;
		const budgetUsd = Math.min(remainingUsd, this.options.budgetUsd ?? remainingUsd);
		const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
		const transcript = new Transcript(activity => onEvent({type: 'call-activity', subject, activity}));
		const args = claudeArguments(request, {model: this.model, effort, budgetUsd});
		const startedAt = performance.now();

		onEvent({type: 'call-started', subject, recalled: request.recalled ?? []});
		const exit = await runProcess({
			program,
			args,
			input: claudeInput(request),
			cwd: usesFiles(request) ? root : tmpdir(),
			env: claudeEnvironment(env),
			stop: signal ? AbortSignal.any([signal, timeout]) : timeout,
			onLine: line => transcript.read(line),
		});

		const blame = (problem: Problem): Problem => {
			if (signal?.aborted) return CANCELLED;
			if (timeout.aborted) return timedOut(timeoutSeconds);
			return problem.kind === 'budget' && budgetUsd === remainingUsd ? capReached(capUsd) : problem;
		};
		const answer = judge(transcript, exit, request.schema ?? z.string(), request.schema !== undefined);
		const evidence = {
			cost_usd: transcript.result?.total_cost_usd ?? 0,
			tokens: transcript.tokens,
			duration_ms: Math.round(performance.now() - startedAt),
			searched: transcript.searched,
			seen_urls: [...transcript.seenUrls],
		};
		const result: BridgeResult<unknown> =
			'data' in answer
				? {...evidence, success: true, data: answer.data, output: asText(answer.data), problem: null}
				: {...evidence, success: false, output: '', problem: blame(answer.problem)};

		const dropped = (request.tools ?? []).filter(tool => transcript.tools?.includes(tool) === false);
		if (dropped.length > 0) onEvent({type: 'notice', message: `claude ran without ${listInWords(dropped)}.`});
		return result;
	}
}

const asText = (data: unknown): string => (typeof data === 'string' ? data : JSON.stringify(data));

function kept<Data>(result: BridgeResult<Data>, keep?: (answer: Answered<Data>) => void): BridgeResult<Data> {
	try {
		if (result.success) keep?.(result);
		return result;
	} catch (error) {
		return {...result, success: false, output: '', problem: problemOf(error)};
	}
}
