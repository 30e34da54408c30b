import {expect, test} from 'vitest';
import {matchRanges} from '../../source/memory/highlight.js';

test.each([
	['Rendering the rendered page', 'the renders', ['Rendering', 'rendered']],
	['🌊 Un café, un cafe\u0301', 'CAFE', ['café', 'cafe\u0301']],
	['Payment webhooks', 'payment webh', ['Payment', 'webhooks']],
	['Payment webhooks', 'webh payment', ['Payment']],
	['Payment webhooks', 'paymnet ', ['Payment']],
	['我们使用数据库保存数字', '数据库', ['数据库']],
	['C, C++ and C# code', 'c++', ['C++']],
	['C, C++ and C# code', 'c', ['C']],
	['Call getUserById', 'user', ['User']],
	['Runs on Node.js.', 'node.js', ['Node.js']],
	['Anything', '', []],
])('marks in "%s" what matches "%s"', (text, query, marked) => {
	expect(matchRanges(text, query).map(range => text.slice(...range))).toEqual(marked);
});
