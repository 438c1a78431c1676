// deliver: bring the accepted head up to date, and publish exactly that commit. A new commit goes back through accept.
import { count, shortSha } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import { paused, record, work, type Move } from '../../engine/step';
import { surveyJob } from '../accept/survey';
import { prepareJob, resolveConflict } from '../deliver/prepare';
import { publishJob } from '../deliver/publish';
import { directivesOf } from '../directives';
import { buildsOnBranch, hasPublishJob, headOf, targetOf } from '../head';
import { ignoresConflicts } from '../pull/kinds';
import type { ChangeRun } from '../state';

const MAX_OVERTAKINGS = 5;

export function deliver(run: ChangeRun): Move | null {
  if (run.delivery) return null;
  const { prepared, conflict, take_in, abandoned } = run.publishing;
  if (abandoned !== undefined) return { type: 'fail', reason: abandoned };
  const head = shortSha(headOf(run).sha);
  if (run.rounds.overtaken > MAX_OVERTAKINGS) {
    const times = count(run.rounds.overtaken, 'time');
    const reason = `Others pushed to ${targetOf(run).branch} ${times} while it was being delivered.`;
    return paused(reason, { type: 'resume', run_id: run.id });
  }
  if (!directivesOf(run).commit) {
    const reason = `${head} is verified and approved, but autoCommit is off, so it is left as a patch.`;
    return paused(reason, { type: 'apply_patch', run_id: run.id });
  }
  if (conflict) return resolveConflict(run, conflict);
  // A publish job that is under way may have pushed already, and it checks the history itself.
  if (!run.evidence.is_candidate && !hasPublishJob(run))
    return work('delivering', `Folding the history of ${head}.`, surveyJob(run));
  // Lite mode commits to a person's branch, and proposes no merge that could conflict.
  const leavesBaseAlone = run.options.mode === 'lite' || ignoresConflicts(run);
  if (!prepared && !take_in && buildsOnBranch(run) && leavesBaseAlone)
    return record(fact('delivery.prepared', { commit: headOf(run).sha }));
  return work('delivering', `${head} is verified and approved.`, prepared ? publishJob(run) : prepareJob(run));
}
