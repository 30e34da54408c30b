import * as z from 'zod';
import type {Answers} from '../../core/answers.js';
import {blocks, bullets} from '../../core/markdown.js';
import type {Request} from '../fulfil.js';
import {allAnswers, MATERIAL_RULE, tagged} from '../prompt.js';

const SYSTEM = `You help an engineer think a project through before any code is written. ${MATERIAL_RULE}`;

const line = z.string().trim().min(1).max(200);
const prose = z.string().max(2000);

const notesSchema = z.object({
	project_name: z.string().max(100),
	core_problem: prose.trim().min(1).describe('Who has what problem'),
	ten_x_vision: prose.describe('What would make it ten times better than today'),
	research_focus: z.array(line).max(8).describe('The technical questions that the notes leave open, a few words each'),
	milestones: z.array(line).max(20).describe('In order, a few words each'),
	architecture_pattern: prose.describe('The stack and shape that the notes have settled on'),
	test_coverage: z.number().min(0).max(100).nullable().describe('In percent. Null unless the notes give one'),
});

export type NotesDraft = z.infer<typeof notesSchema>;

export const notesRequest = (notes: string): Request<NotesDraft> => ({
	system: SYSTEM,
	prompt: blocks(
		"Draft the interview answers from the notes below. Keep the author's own words and language. Invent nothing: leave a field empty where the notes are silent.",
		tagged('notes', notes),
	),
	schema: notesSchema,
});

const suggestionsSchema = z.object({
	topics: z.array(line).max(6).describe('Technical choices that are costly to get wrong here, a few words each'),
	milestones: z.array(line).max(6).describe('In order, each usable by itself, a few words each'),
	questions: z.array(line).max(3).describe('Only those whose answers would change the plan'),
});

export type Suggestions = z.infer<typeof suggestionsSchema>;

export const suggestionsRequest = (answers: Answers): Request<Suggestions> => ({
	system: SYSTEM,
	prompt: blocks(
		'For the project below, suggest research topics and milestones that it lacks, and ask up to three questions. Ask only what the answers leave open and what would change the plan; no question is better than a routine one. Write in the language of the problem.',
		allAnswers(answers),
		tagged('topics', bullets(answers.research_focus)),
	),
	schema: suggestionsSchema,
});
