import * as z from 'zod';
import {sourceSchema} from './content.js';
import {digest} from './hash.js';
import type {Need} from './results.js';
import {type CheckedSource, checkSources, markUnseenUrls} from './sources.js';
import {nameKey} from './text.js';

/** A recommendation that the user ruled on. It keeps its own copy of the advice, so that new research can't alter it. */
export const rulingSchema = z.looseObject({
	id: z.string(),
	topic: z.string(),
	recommendation: z.string(),
	reason: z.string(),
	sources: z.array(sourceSchema.extend({seen: z.boolean()})),
	status: z.enum(['accepted', 'rejected']),
	/** The user's reason for rejecting it. */
	why: z.string(),
	decided_at: z.string(),
});

export type Ruling = z.infer<typeof rulingSchema>;

export type Decision = {
	id: string;
	topic: string;
	recommendation: string;
	reason: string;
	sources: CheckedSource[];
	status: 'proposed' | Ruling['status'];
	why: string;
};

export const decisionId = (topic: string, recommendation: string): string =>
	digest([nameKey(topic), nameKey(recommendation)], 6);

function proposalOf({subject: topic, result}: Need<'research'>): Decision[] {
	if (!result || 'document' in result.content) return [];
	const {recommendation} = result.content;
	const reason = markUnseenUrls(result.content.reason, result.seen_urls);
	const sources = checkSources(result.content.sources, result.seen_urls);
	return [{id: decisionId(topic, recommendation), topic, recommendation, reason, sources, status: 'proposed', why: ''}];
}

/** Every ruling and every open recommendation, in the order of the topics. Rulings on removed topics come last. */
export function listDecisions(research: readonly Need<'research'>[], rulings: readonly Ruling[]): Decision[] {
	const open = research.flatMap(proposalOf).filter(({id}) => !rulings.some(ruling => ruling.id === id));
	const places = new Map(research.map(({subject}, index) => [nameKey(subject), index]));
	const place = ({topic}: Decision): number => places.get(nameKey(topic)) ?? research.length;
	return [...rulings, ...open].sort((a, b) => place(a) - place(b));
}

export const countUnsettled = (decisions: readonly Decision[]): number =>
	decisions.filter(({status}) => status === 'proposed').length;
