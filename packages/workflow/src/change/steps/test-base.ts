// Tests the base before any agent is paid. A base that is red stops nothing here, since the task may be to mend it.
import { shortSha } from '@slipway/contracts';
import { hasStep } from '../../engine/state';
import { work, type Move, type WantedJob } from '../../engine/step';
import { baselineOf } from '../baseline';
import { baseOf } from '../head';
import { testingJob } from '../job-inputs';
import type { ChangeRun } from '../state';

export function testBase(run: ChangeRun): Move | null {
  if (!hasStep(run, 'code') || !hasStep(run, 'accept') || baselineOf(run) || hasBegun(run)) return null;
  const state = run.plan === null ? 'pending' : 'coding';
  return work(state, `Testing the base, ${shortSha(baseOf(run))}.`, testBaseJob(run));
}

/** Work that is under way is not held up. Verification tests the base if it has to. */
function hasBegun({ checkpoints, active, jobs, setbacks }: ChangeRun): boolean {
  const hasOtherJob = jobs.some(({ kind }) => kind !== 'test-base');
  const hasParkedWork = Object.values(setbacks).some(({ parked }) => parked);
  return checkpoints.length > 0 || active.length > 0 || hasOtherJob || hasParkedWork;
}

function testBaseJob(run: ChangeRun): WantedJob {
  const base = baseOf(run);
  return {
    purpose: { type: 'test-base', base },
    label: 'test the base',
    at: { sha: base, bundle: null },
    build: (context) => {
      const input = testingJob(run, context);
      const neighbours = input.neighbours.map((one) => ({ ...one, at: { sha: one.base, bundle: null } }));
      return { kind: 'test-base', input: { ...input, neighbours, fresh: run.options.base_only } };
    },
  };
}
