import {
  AdjudicatorEnvelope,
  type AgentStep,
  type Envelope,
  PlannerEnvelope,
  ReviewerEnvelope,
  type Role,
  roleOfStep,
  VerifierEnvelope,
} from '@slipway/contracts';
import { readOutputSchema } from '@slipway/config';
import * as z from 'zod';

const ENVELOPE_OF_ROLE: Partial<Record<Role, z.ZodObject>> = {
  planner: PlannerEnvelope,
  'plan-reviewer': ReviewerEnvelope,
  reviewer: ReviewerEnvelope,
  adjudicator: AdjudicatorEnvelope,
  verifier: VerifierEnvelope,
};

/** Only the built-in jobs act on these, and a step's `output` may give the same names a meaning of its own. */
const NOT_FOR_STEPS = ['question', 'assumptions', 'dealt_with'];

/** `common`, with the fields of the step's role and of its `output`. */
export function envelopeOf<Report extends Envelope>(
  step: AgentStep,
  common: z.ZodObject & z.ZodType<Report>,
): z.ZodType<Report> {
  const fields = Object.entries({ ...common.shape, ...ENVELOPE_OF_ROLE[roleOfStep(step)]?.shape });
  const own = z.object(Object.fromEntries(fields.filter(([name]) => !NOT_FOR_STEPS.includes(name))));
  // The types cannot show the fields of a schema that is chosen at run time.
  return (step.output ? withOutput(own, step.output) : own) as z.ZodType<Report>;
}

function withOutput(own: z.ZodObject, output: z.core.JSONSchema.JSONSchema): z.ZodType {
  const schema = readOutputSchema(output);
  const added = schema.fields.filter((name) => !Object.hasOwn(own.shape, name));
  const { properties, required = [] } = z.toJSONSchema(own, { io: 'input' });
  return (
    own
      .extend(Object.fromEntries(added.map((name) => [name, z.unknown().optional()])))
      // Also when the role's fields are at fault, so that one correction names everything.
      .superRefine(
        (envelope, context) => {
          for (const violation of schema.violations(envelope)) context.addIssue({ code: 'custom', ...violation });
        },
        { when: () => true },
      )
      // The report format is made from this.
      .meta({
        ...(output.$defs && { $defs: output.$defs }),
        properties: { ...properties, ...Object.fromEntries(added.map((name) => [name, {}])), ...output.properties },
        required: [...new Set([...required, ...(output.required ?? [])])],
      })
  );
}
