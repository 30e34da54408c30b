import pLimit, {type LimitFunction} from 'p-limit';
import type {Problem} from '../core/errors.js';
import type {Spending} from '../core/spending.js';
import {capReached, stopsAllCalls} from './failures.js';

/** Decides when a call may start: within the concurrency, under the cap, and until a failure that every call would meet. */
export class CallGate {
	readonly #pool: LimitFunction;
	#commonProblem: Problem | undefined;

	constructor(
		readonly spending: Spending,
		private readonly concurrency: number,
	) {
		this.#pool = pLimit(this.#width);
	}

	get #width(): number {
		return Math.min(this.concurrency, this.spending.affordableCalls);
	}

	/** Why no call may start now, if none may. */
	get refusal(): Problem | undefined {
		return this.#commonProblem ?? (this.spending.remainingUsd > 0 ? undefined : capReached(this.spending.capUsd));
	}

	/** Runs `call` when its turn comes, and counts what it cost. */
	pass<Outcome extends {cost_usd: number; problem: Problem | null}>(call: () => Promise<Outcome>): Promise<Outcome> {
		return this.#pool(async () => {
			const outcome = await call();
			this.spending.record(outcome.cost_usd);
			if (outcome.problem && stopsAllCalls(outcome.problem)) this.#commonProblem ??= outcome.problem;
			this.#pool.concurrency = this.#width;
			return outcome;
		});
	}
}
