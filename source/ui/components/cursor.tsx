import {Box, type DOMElement, measureElement, useCursor} from 'ink';
import {useLayoutEffect, useRef, useState} from 'react';

/** Puts the terminal's own cursor at an offset from its parent, which is where an input method composes. */
export function Cursor({x, y}: {x: number; y: number}) {
	const anchor = useRef<DOMElement>(null);
	const [origin, setOrigin] = useState<{x: number; y: number}>();
	useCursor().setCursorPosition(origin && {x: origin.x + x, y: origin.y + y});

	useLayoutEffect(() => {
		const found = anchor.current && measureElement(anchor.current);
		if (found && (found.x !== origin?.x || found.y !== origin.y)) setOrigin(found);
	});

	return <Box ref={anchor} position="absolute" top={0} left={0} />;
}
