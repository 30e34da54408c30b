import {type Strategy, strategySchema} from '../../core/content.js';
import {type Knowledge, missingFor} from '../../core/knowledge.js';
import {blocks} from '../../core/markdown.js';
import type {Request} from '../fulfil.js';
import {allAnswers, MATERIAL_RULE, missingWork, priorKnowledge, researchDigest, rulings} from '../prompt.js';
import type {Recall} from '../tool-adapter.js';

const SYSTEM = `You advise founders before they commit months to a project. You have seen most projects fail, and frankness is what they pay you for. ${MATERIAL_RULE}`;

const TASK = `Pressure-test the project below.

- Search the web once or twice for what its users would use instead, and for anyone who has tried this.
- Judge this project. Delete any sentence that would be true of every project.
- End with a verdict. "ship": build it as described. "pivot": the problem is real, and this answer to it is wrong. "kill": it isn't worth building. Say kill when you believe it; that is the most valuable answer you can give.
- Cite only pages that a search returned.
- Keep it under 400 words. Write plain sentences, without Markdown, in the language of the problem.`;

export const strategyRequest = (knowledge: Knowledge, recall: Recall): Request<Strategy> => ({
	system: SYSTEM,
	prompt: blocks(
		TASK,
		allAnswers(knowledge.answers),
		researchDigest(knowledge),
		rulings(knowledge.decisions, 'accepted'),
		rulings(knowledge.decisions, 'rejected'),
		missingWork(missingFor('strategy', knowledge)),
		priorKnowledge(recall.text),
	),
	tools: ['WebSearch'],
	schema: strategySchema,
	missing: missingFor('strategy', knowledge),
	recalled: recall.recalled,
});
