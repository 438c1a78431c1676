// A queue as the API shows it.
import { count, isWorking, type RunDetail, type RunResult, type RunSummary } from '@slipway/contracts';
import { currentFingerprint } from '../engine/fingerprint';
import { progressOf, resultOf, type Progress } from '../engine/result';
import { baseDetail, baseSummary } from '../engine/summary';
import { fingerprintOfParent } from '../parent/kind';
import { childrenShortfall, combineEvidence, summariesOf } from '../parent/result';
import { totalCost } from '../parent/state';
import { featuresOf } from './features';
import type { QueueRun } from './state';

function resultOfQueue(run: QueueRun, features: Progress): RunResult | null {
  if (isWorking(run.state)) return null;
  const evidence = combineEvidence(run, run.children, {
    branch: null,
    test_command: run.options.verify ?? null,
    tasks: features,
    risks: [],
    pathOf: (_feature, path) => path,
  });
  return resultOf(run, evidence, () => childrenShortfall(run));
}

export function summarizeQueue(run: QueueRun): RunSummary {
  const progress = progressOf(featuresOf(run));
  const summary = baseSummary(run, {
    result: resultOfQueue(run, progress),
    children: summariesOf(run.children),
    title: `${count(run.queue.features.length, 'feature')} from ${run.queue.path}`,
    cost: totalCost(run),
    progress,
    about: currentFingerprint(run, fingerprintOfParent),
  });
  return { ...summary, children_are: 'features' };
}

export function detailOfQueue(run: QueueRun): RunDetail {
  return { ...baseDetail(run, summarizeQueue(run)), features: featuresOf(run) };
}
