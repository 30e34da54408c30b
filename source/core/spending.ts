import type {Tokens} from './results.js';

/** A guess that stands until the project has paid for a call. It only decides how many calls start together. */
const UNKNOWN_CALL_USD = 0.2;
const RECENT_CALLS = 6;

/** Sums are kept to a millionth of a dollar, so that 0.1 + 0.2 reaches a cap of 0.3. */
export const addUsd = (a: number, b: number): number => Math.round((a + b) * 1e6) / 1e6;

export const noTokens = (): Tokens => ({input: 0, output: 0});

export const addTokens = (a: Tokens, b: Tokens): Tokens => ({input: a.input + b.input, output: a.output + b.output});

export const describeTokens = ({input, output}: Tokens): string =>
	`${compact(input)} tokens in, ${compact(output)} out`;

const compact = (count: number): string => (count < 1000 ? String(count) : `${(count / 1000).toFixed(1)}k`);

/** One run's spending against its cap. */
export class Spending {
	#spentUsd = 0;
	readonly #costs: number[];

	/** @param earlierCosts What the project's calls cost before this run, oldest first. */
	constructor(
		readonly capUsd: number,
		earlierCosts: readonly number[] = [],
	) {
		this.#costs = [...earlierCosts];
	}

	get remainingUsd(): number {
		return Math.max(0, addUsd(this.capUsd, -this.#spentUsd));
	}

	/** How many calls what remains would cover at the cost of recent ones. At least one, which may still be enough. */
	get affordableCalls(): number {
		const recent = this.#costs.filter(cost => cost > 0).slice(-RECENT_CALLS);
		const typical = recent.length > 0 ? recent.reduce(addUsd) / recent.length : UNKNOWN_CALL_USD;
		return Math.max(1, Math.floor(this.remainingUsd / typical));
	}

	record(costUsd: number): void {
		this.#spentUsd = addUsd(this.#spentUsd, costUsd);
		this.#costs.push(costUsd);
	}
}
