// The survey turns the head into the candidate, which is what gets tested, reviewed and pushed.
import { shortSha, type JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import type { WantedJob } from '../../engine/step';
import { baseOf, headOf, targetOf } from '../head';
import { codeJob } from '../job-inputs';
import { readRules, rulesAt, rulesWantedAt } from '../moved-base';
import { titleOf } from '../planning/request';
import { isCheck, isRevision } from '../pull/kinds';
import { revisionTaskTitle } from '../pull/request';
import { commandsOf } from '../repo-commands';
import type { ChangeRun, Checkpoint } from '../state';
import { featureCommitsOf, holdsOnlyMerges } from '../steps/merge-features';
import { secretFindings } from './secrets';

const isFix = ({ spent }: Checkpoint): boolean => spent !== undefined && spent.review + spent.test > 0;

export function surveyJob(run: ChangeRun): WantedJob {
  const at = headOf(run);
  return {
    purpose: { type: 'survey', head: at.sha, makes_candidate: true },
    label: 'survey',
    at,
    build: (context) => ({
      kind: 'survey',
      input: {
        ...codeJob(run, context),
        identity: run.assignment.identity,
        target: targetOf(run),
        // If the survey gave the merges a new commit id, that commit would look like the feature's own work.
        kept: holdsOnlyMerges(run) ? [at.sha] : featureCommitsOf(run),
        fixes: run.checkpoints.filter(isFix).map(({ commit }) => commit.sha),
        own_heads: run.publishing.own_heads,
        title: (isRevision(run) && revisionTaskTitle(run)) || titleOf(run),
        ...(isCheck(run) && { as_it_is: true }),
        rules_at: rulesAt(run),
        rules_wanted_at: rulesWantedAt(run),
        allow_secrets: run.inspection?.config.allow_secrets,
        copy: run.settings.confinement.copy,
        commands: commandsOf(run),
        date: context.time.slice(0, 10),
      },
    }),
  };
}

export function readSurvey(run: ChangeRun, output: JobOutput<'survey'>): Fact[] {
  const findings = secretFindings(run, output.secrets ?? []);
  return [
    ...newHead(run, output),
    ...readRules(run, output.rules),
    ...unreviewedHistoryRisk(run, output),
    ...unfinishedCommitsRisk(run, output),
    fact('change.surveyed', { ...output.change, ...(findings.length > 0 && { findings }) }),
  ];
}

function newHead(run: ChangeRun, { commit, archived = true }: JobOutput<'survey'>): Fact[] {
  const head = headOf(run).sha;
  if (commit.sha === head) return [];
  return archived
    ? [fact('commit.created', { cause: 'archive', commit, base: baseOf(run), work: null })]
    : [fact('commit.folded', { commit, replaces: head })];
}

function unfinishedCommitsRisk(run: ChangeRun, { unfinished }: JobOutput<'survey'>): Fact[] {
  if (!unfinished) return [];
  const risk = [
    `Slipway's commits ${unfinished.map(shortSha).join(', ')} lack the author, sign-off or signature that is set,`,
    "since changing them would rewrite a person's commit that builds on them.",
  ].join(' ');
  return run.risks.includes(risk) ? [] : [fact('risk.noted', { risk })];
}

function unreviewedHistoryRisk(run: ChangeRun, { unreviewed_history: head }: JobOutput<'survey'>): Fact[] {
  if (!head) return [];
  const risk = [
    `The commits that your branch ${targetOf(run).branch} had, up to ${shortSha(head)}, are delivered as they are.`,
    'They hold earlier versions of files, which review did not approve.',
  ].join(' ');
  return run.risks.includes(risk) ? [] : [fact('risk.noted', { risk })];
}
