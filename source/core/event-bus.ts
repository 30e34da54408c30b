import type {PipelineEvent} from './events.js';

type EventType = PipelineEvent['type'];
type Handler<Event = PipelineEvent> = (event: Event) => unknown;

/** Delivers a run's events, in order. A handler that throws or rejects harms neither the run nor other handlers. */
export class EventBus {
	readonly #handlers = new Set<Handler>();

	constructor(private readonly onError: (error: unknown, event: PipelineEvent) => void = () => {}) {}

	/** Hears every event. Returns the function that unsubscribes. */
	subscribe(handler: Handler): () => void {
		this.#handlers.add(handler);
		return () => this.#handlers.delete(handler);
	}

	on<Type extends EventType>(type: Type, handler: Handler<Extract<PipelineEvent, {type: Type}>>): () => void {
		const isWanted = (event: PipelineEvent): event is Extract<PipelineEvent, {type: Type}> => event.type === type;
		return this.subscribe(event => isWanted(event) && handler(event));
	}

	emit(event: PipelineEvent): void {
		for (const handler of [...this.#handlers]) {
			// The executor runs at once, and turns a throw and a rejection into the same thing.
			new Promise(resolve => resolve(handler(event))).catch(error => this.onError(error, event));
		}
	}
}
