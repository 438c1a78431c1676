import { resolveWorkflow } from '@slipway/config';
import type { RunRequest } from '@slipway/contracts';
import type { z } from 'zod';
import { readTextFile } from './text-file';

export interface ChosenWorkflow {
  workflow: z.input<typeof RunRequest>['workflow'];
  /** A workflow that makes its own plan, or codes no tasks, takes a file as the text of a request. */
  fileIs: 'plan' | 'instruction';
}

export async function chooseWorkflow(name: string): Promise<ChosenWorkflow> {
  const workflow = /[./]/.test(name) ? { file: name, text: await readTextFile(name) } : name;
  const { steps } = resolveWorkflow(workflow);
  return { workflow, fileIs: steps.includes('code') && !steps.includes('plan') ? 'plan' : 'instruction' };
}
