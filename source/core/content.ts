// What the model supplies. These schemas go to claude as they are, so their descriptions are part of the prompts.
import * as z from 'zod';

const text = (description: string): z.ZodString => z.string().trim().min(1).describe(description);

export const sourceSchema = z.object({title: z.string(), url: z.string()});

export const findingSchema = z.object({
	summary: text('What matters about this topic for this project, in two to four sentences'),
	approaches: z
		.array(z.object({name: text('A few words'), pros: text('One line'), cons: text('One line')}))
		.min(2)
		.max(2)
		.describe('The two best approaches'),
	recommendation: text('One imperative sentence that can stand alone as a decision'),
	reason: text('Why it wins here, and what would change your mind, in at most three sentences'),
	sources: z.array(sourceSchema).max(8).describe('Pages that your searches returned or that you read'),
});

const VERDICTS = ['ship', 'pivot', 'kill'] as const;

export const strategySchema = z.object({
	problem_clarity: text('Who has the problem, how badly, and what is still vague'),
	ten_x_potential: text('Is it ten times better than what those people use today? Name what they use'),
	feasibility: text('Can these milestones be built on this architecture? Name the hardest part'),
	risks: z
		.array(z.object({risk: text('One sentence'), mitigation: text('The cheapest action that tests or removes it')}))
		.min(3)
		.max(3)
		.describe('The three likeliest causes of failure, worst first'),
	verdict: z.enum(VERDICTS),
	reason: text('The deciding reason. For a pivot, say to what'),
	sources: z.array(sourceSchema).max(8).describe('Pages that your searches returned'),
});

export const phaseSchema = z.object({
	name: text('The milestone, in a few words'),
	goal: text('One sentence: what a user can do when this phase is done'),
	requirements: z.array(text('One testable capability')).min(1).max(8),
	success_criteria: z.array(text('Something that a person can watch happen, or a command can show')).min(1).max(5),
	topics: z.array(z.string()),
});

export const planSchema = z.object({phases: z.array(phaseSchema).min(1)});

/** A document of the Python FlowState, which stands in for a result until its answers change. */
export const inheritedSchema = z.object({document: z.string()});

export type Source = z.infer<typeof sourceSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Strategy = z.infer<typeof strategySchema>;
export type Verdict = Strategy['verdict'];
export type Phase = z.infer<typeof phaseSchema>;
export type Plan = z.infer<typeof planSchema>;
