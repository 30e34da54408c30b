// What a custom step prints would tear the app's screen and corrupt `--json`, so it becomes a notice.
import {AsyncLocalStorage} from 'node:async_hooks';
import {printable} from '../core/text.js';

const listener = new AsyncLocalStorage<(message: string) => void>();

export const withOutputTo = <Value>(notify: (message: string) => void, step: () => Value): Value =>
	listener.run(notify, step);

/** For the views, which hear of a step's events from inside it, and must still be able to print. */
export const outsideSteps = (work: () => void): void => listener.exit(work);

/** The program calls this. A user of the library keeps their streams as they are. */
export function captureStepOutput(): void {
	for (const stream of [process.stdout, process.stderr]) {
		stream.write = new Proxy(stream.write, {
			apply(write, self, args) {
				const notify = listener.getStore();
				if (!notify) return Reflect.apply(write, self, args);
				const message = printable(Buffer.from(args[0]).toString()).trim();
				if (message) notify(message);
				args.find(argument => typeof argument === 'function')?.();
				return true;
			},
		});
	}
}
