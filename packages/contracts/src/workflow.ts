import { z } from 'zod';
import { word } from './fields';

export const STEPS = ['plan', 'review-plan', 'approve', 'code', 'accept', 'deliver'] as const;
export const Step = word(STEPS);
export type Step = z.infer<typeof Step>;

const NEEDS: Partial<Record<Step, Step>> = { 'review-plan': 'plan', accept: 'code', deliver: 'accept' };

export const Workflow = z
  .strictObject({ name: z.string().trim().min(1), steps: z.array(Step).min(1) })
  .superRefine(({ steps }, context) => {
    steps.forEach((step, index) => {
      const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['steps', index], message });
      const before = steps.slice(0, index);
      const needed = NEEDS[step];
      const later = before.find((other) => STEPS.indexOf(other) >= STEPS.indexOf(step));
      if (needed && !before.includes(needed)) refuse(`${step} needs ${needed} before it`);
      else if (later) refuse(`${step} cannot come after ${later}`);
    });
    if (steps.at(-1) !== 'deliver')
      context.addIssue({ code: 'custom', path: ['steps'], message: 'the last step must be deliver' });
  });
export type Workflow = z.infer<typeof Workflow>;
