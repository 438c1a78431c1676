// The survey turns the head into the candidate, which is what gets tested, reviewed and pushed.
import { shortSha, type JobOutput } from '@slipway/contracts';
import { codeJob } from '../job-inputs';
import { fact, type Fact, type Wanted } from '../move';
import { readRules, rulesAt, rulesWantedAt } from '../moved-base';
import type { Checkpoint, OpenJob, Run } from '../run';
import { addsNothing } from '../steps/stack';
import { baseOf, headOf, targetOf } from '../view';

const isFix = ({ spent }: Checkpoint): boolean => spent !== undefined && spent.review + spent.test > 0;

/** The features that a feature builds on are delivered already. */
export function keptOf({ stack }: Run): string[] {
  return stack?.merge ?? [];
}

export function surveying(run: Run): Wanted {
  const at = headOf(run);
  const asked = {
    identity: run.assignment.identity,
    target: targetOf(run),
    // A new id for the merges alone would pass for work of the feature's own.
    kept: addsNothing(run) ? [at.sha] : keptOf(run),
    fixes: run.checkpoints.filter(isFix).map(({ commit }) => commit.sha),
    rules_at: rulesAt(run),
    rules_wanted_at: rulesWantedAt(run),
  };
  return {
    key: `survey:${at.sha}:candidate`,
    label: 'survey',
    at,
    build: (attempt) => ({
      kind: 'survey',
      input: { ...codeJob(run, attempt), ...asked, date: attempt.time.slice(0, 10) },
    }),
  };
}

export function readSurvey(run: Run, answer: JobOutput<'survey'>, job: OpenJob): Fact[] {
  // A survey that an earlier release asked for has made no candidate.
  if (job.key !== surveying(run).key) return [];
  const found = [...newHead(run, answer), ...readRules(run, answer.rules), ...disclosures(run, answer)];
  return [...found, fact('change.surveyed', answer.change)];
}

function newHead(run: Run, { commit, archived = true }: JobOutput<'survey'>): Fact[] {
  const head = headOf(run).sha;
  if (commit.sha === head) return [];
  return archived
    ? [fact('commit.created', { cause: 'archive', commit, base: baseOf(run), work: null })]
    : [fact('commit.folded', { commit, replaces: head })];
}

function disclosures(run: Run, { unreviewed_history: head }: JobOutput<'survey'>): Fact[] {
  if (!head) return [];
  const commits = `The commits that your branch ${targetOf(run).branch} had, up to ${shortSha(head)},`;
  const risk = `${commits} are delivered as they are. They hold earlier versions of files, which review did not approve.`;
  return run.risks.includes(risk) ? [] : [fact('risk.noted', { risk })];
}
