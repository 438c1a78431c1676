import { resolveWorkflow } from '@slipway/config';
import type { Request } from './request';
import { readTextFile } from './text-file';

export interface ChosenWorkflow {
  workflow: Request['workflow'];
  /** A workflow that makes its own plan, or codes no tasks, takes a file as the text of a request. */
  fileIs: 'plan' | 'instruction';
}

export async function chooseWorkflow(name: string): Promise<ChosenWorkflow> {
  const workflow = /[./]/.test(name) ? { file: name, text: await readTextFile(name) } : name;
  const { steps } = resolveWorkflow(workflow);
  return { workflow, fileIs: steps.includes('code') && !steps.includes('plan') ? 'plan' : 'instruction' };
}
