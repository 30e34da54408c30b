import {expect, test, vi} from 'vitest';
import {EventBus} from '../../source/core/event-bus.js';

test('a handler that throws or rejects harms nobody', async () => {
	const errors = [];
	const heard = [];
	const bus = new EventBus(error => errors.push(error.message));
	bus.subscribe(() => {
		throw new Error('thrown');
	});
	bus.subscribe(() => Promise.reject(new Error('rejected')));
	bus.subscribe(({type}) => heard.push(type));

	bus.emit({type: 'step-started'});

	expect(heard).toEqual(['step-started']);
	await vi.waitFor(() => expect(errors).toEqual(['thrown', 'rejected']));
});

test('a handler hears only its type, until it unsubscribes', () => {
	const heard = [];
	const bus = new EventBus();
	const stop = bus.on('notice', ({message}) => heard.push(message));
	bus.emit({type: 'step-started'});
	bus.emit({type: 'notice', message: 'first'});
	stop();
	bus.emit({type: 'notice', message: 'second'});
	expect(heard).toEqual(['first']);
});
