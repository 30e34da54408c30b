import {useEffect, useState} from 'react';

const loaded = new Map<unknown, unknown>();

/** A module that the first frame doesn't wait for. `load` must be the same function each time. */
export function useModule<Module>(load: () => Promise<Module>): Module | undefined {
	const [module, setModule] = useState(() => loaded.get(load) as Module | undefined);
	useEffect(() => {
		load().then(found => {
			loaded.set(load, found);
			setModule(found);
		});
	}, [load]);
	return module;
}
