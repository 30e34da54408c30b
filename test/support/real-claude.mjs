// The real `claude`, against the mock API on loopback, with nothing of this machine's environment.
import {mkdirSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {answerFor, kindOf, topicOf} from './scripted.mjs';

export const REAL_CLAUDE = fileURLToPath(new URL('../contract/node_modules/.bin/claude', import.meta.url));

export function realClaudeEnvironment(home, mockUrl) {
	const scratch = join(home, 'tmp');
	mkdirSync(scratch, {recursive: true});
	return {
		PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
		HOME: home,
		CLAUDE_CONFIG_DIR: join(home, '.claude'),
		TMPDIR: scratch,
		XDG_RUNTIME_DIR: scratch,
		CLAUDE_CODE_TMPDIR: scratch,
		ANTHROPIC_BASE_URL: mockUrl,
		ANTHROPIC_API_KEY: 'made-up',
		CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
		DISABLE_AUTOUPDATER: '1',
		DISABLE_TELEMETRY: '1',
		FLOWSTATE_CLAUDE_BIN: REAL_CLAUDE,
	};
}

const blocksOf = ({content}) => (typeof content === 'string' ? [{type: 'text', text: content}] : content);

/** What a request to the mock API is for. */
export function describeRequest(body) {
	const blocks = body.messages.flatMap(blocksOf);
	const prompt = blocks.map(block => block.text ?? '').join('\n');
	const schema = body.tools?.find(({name}) => name === 'StructuredOutput')?.input_schema;
	const tools = body.tools?.map(({name}) => name) ?? [];
	const hasUsedTool = blocks.some(({type}) => type === 'tool_result');
	return {prompt, schema, tools, hasUsedTool, kind: kindOf(schema), topic: topicOf(prompt)};
}

/** Steps for the mock API: search once where that is possible, then answer. `override(request)` may give another step. */
export const scriptedSteps =
	({search = true, delayMs, override} = {}) =>
	body => {
		const request = describeRequest(body);
		const {schema, prompt, tools, hasUsedTool, topic} = request;
		const instead = override?.(request);
		if (instead) return instead;
		if (search && tools.includes('WebSearch') && !hasUsedTool) {
			return {delayMs, tools: [{name: 'WebSearch', input: {query: topic ?? 'rivals'}}]};
		}
		const answer = answerFor(schema, prompt);
		return schema ? {delayMs, tools: [{name: 'StructuredOutput', input: answer}]} : {delayMs, text: answer};
	};
