// All that a person should know before trusting the result, though none of it blocks.
import {
  clip,
  describeOpaqueFile,
  describeSummarisedFile,
  failingTests,
  oneLine,
  shortSha,
  type ReplacedCommand,
  type Verification,
  type VerifiedCommand,
} from '@slipway/contracts';
import { caveatRisks, proofRisks, survivorRisks, testChangeRisks } from './accept/change-risks';
import { outdatedFiles } from './accept/verification';
import { baselineOf } from './baseline';
import { ciNotRunRisks } from './ci-not-run';
import { describeTolerated, flakesOf } from './accept/test-risks';
import { directivesOf } from './directives';
import { baseOf } from './head';
import { UNANSWERED, type PlannedRun } from './planning/state';
import { replacedCommandsOf, requiredChecksOf } from './repo-commands';
import type { ChangeRun } from './state';

const MAX_TO_LOOK_AT = 5;

export function risksOf(run: ChangeRun): string[] {
  return tidy([...topicsOfChange(run).flat(), ...aboutSurroundings(run)]);
}

/** The risks that a reviewer should read first. Each topic gets a line before any gets a second. */
export function lookAtOf(run: ChangeRun): string[] {
  const placed = topicsOfChange(run).flatMap((topic) => tidy(topic).map((risk, place) => ({ risk, place })));
  const chosen = placed.toSorted((one, other) => one.place - other.place).slice(0, MAX_TO_LOOK_AT);
  return placed.filter((one) => chosen.includes(one)).map(({ risk }) => risk);
}

/** The risks that are about this change, by topic, the gravest first. */
function topicsOfChange(run: ChangeRun): string[][] {
  const { verification, review } = run.evidence;
  const { opaque = [], summarised = [] } = review?.coverage ?? {};
  const unanswered = run.risks.filter((risk) => risk.startsWith(UNANSWERED));
  return [
    [...(verification ? describeTolerated(verification) : []), ...replacedCommandsOf(run).map(describeReplacement)],
    [...unreviewedCommits(run), ...fromWaivers(run)],
    caveatRisks(run, 'test_aware'),
    testChangeRisks(run),
    caveatRisks(run, 'weak_test'),
    caveatRisks(run, 'definition'),
    survivorRisks(run),
    proofRisks(run),
    caveatRisks(run, 'suppression'),
    [...unanswered, ...fromPlan(run), ...run.checkpoints.flatMap(({ work }) => work?.risks ?? [])],
    [...fromReview(run), ...fromContract(run)],
    [...opaque.map(describeOpaqueFile), ...summarised.map(describeSummarisedFile)],
  ];
}

/** The risks that come from the repository, the machine or the way in which the run went. */
function aboutSurroundings(run: ChangeRun): string[] {
  const { verification } = run.evidence;
  return [
    ...flakesOf(run),
    ...fromStart(run),
    ...run.risks,
    ...(verification ? fromVerification(run, verification) : []),
    ...ciNotRunRisks(run),
  ];
}

/** The risks of a run that plans a change, and leaves the commits to other runs. */
export function planningRisksOf(run: PlannedRun): string[] {
  return tidy([...replacedCommandsOf(run).map(describeReplacement), ...run.risks, ...fromWaivers(run)]);
}

function tidy(risks: readonly string[]): string[] {
  return [...new Set(risks.map((risk) => clip(oneLine(risk), 500)))];
}

const COMMAND_NOUNS = { verify: 'test command', setup: 'set-up', check: 'check' };

function describeReplacement({ purpose, command, by }: ReplacedCommand): string {
  const own = `The repository's ${COMMAND_NOUNS[purpose]} \`${clip(command, 180)}\``;
  return by === null
    ? `${own} was not run, since a test command was given for this run.`
    : `${own} was replaced for this run by \`${clip(by, 180)}\` (--${purpose}).`;
}

function fromStart(run: ChangeRun): string[] {
  const { answers, inspection, target, stack, options } = run;
  const risks: string[] = [];
  const directed = directivesOf(run).branch?.name;
  if (directed && target && target.branch !== directed)
    risks.push(`Other work took the branch ${directed}, so this is on ${target.branch}.`);
  if (stack && target && options.base !== undefined && target.base_branch !== options.base) {
    const gone = `The branch ${options.base}, which this builds on, is gone`;
    risks.push(`${gone}, and is taken to be merged into ${target.base_branch}.`);
  }
  if (answers.no_token?.choice === 'continue')
    risks.push('No pull request was opened, as there is no token for the forge.');
  const issue = inspection?.issue;
  const unread = issue && 'comments' in issue ? issue.comments?.over_limit : 0;
  if (unread) risks.push(`The issue's comments were too long to read in full: the earliest ${unread} were left out.`);
  if (answers.stale_plan?.choice === 'continue')
    risks.push(`The plan was written before these files changed: ${inspection?.stale_files.join(', ')}.`);
  return risks;
}

function unreviewedCommits(run: ChangeRun): string[] {
  const { answers, target } = run;
  // Once the base branch is merged in, the base has moved, and review reads the whole branch.
  return answers.branch_exists?.choice === 'build' && target && baseOf(run) === target.base
    ? [`The commits that ${target.branch} already had, up to ${shortSha(target.base)}, were not reviewed.`]
    : [];
}

function fromPlan({ plan, evidence }: ChangeRun): string[] {
  return [
    ...(plan?.warnings ?? []).filter((warning) => !evidence.review?.dealt_with?.includes(warning)),
    ...(plan?.assumptions ?? []).map((assumption) => `The planner assumed: ${assumption}`),
  ];
}

function fromVerification(run: ChangeRun, verification: Verification): string[] {
  const { commands } = verification;
  const failingAtBase = commands.filter(({ result, fails_at_base }) => fails_at_base && result === 'failed');
  // A command that was never started, because set-up failed, has no summary.
  const unable = commands.filter(({ result, summary }) => result === 'not-run' && summary !== '');
  const risks = [
    ...failingAtBase.map((ran) => describeOldFailure(run, ran)),
    ...unable.map(
      (check) => `The guessed check \`${check.command}\` was not run: it cannot run here (${check.summary}).`,
    ),
  ];
  const outdated = outdatedFiles(run, verification);
  const rewritten = verification.rewritten.filter((path) => !outdated.includes(path));
  if (rewritten.length > 0)
    risks.push(`The repository's commands rewrite these tracked files: ${rewritten.join(', ')}.`);
  return risks;
}

/** An error that the base does not have may be the change's own, so it is not passed off as the base's. */
function describeOldFailure(run: ChangeRun, { command, summary }: VerifiedCommand): string {
  const atBase = baselineOf(run)?.commands.find((ran) => ran.command === command && ran.result === 'failed')?.summary;
  return atBase === undefined || atBase === summary
    ? `\`${command}\` fails at the base too (${summary}).`
    : `\`${command}\` fails here (${summary}), and at the base too (${atBase}).`;
}

function fromReview({ evidence, findings }: ChangeRun): string[] {
  const skipped = (evidence.criteria ?? []).filter(({ result }) => result === 'SKIP');
  const minor = findings.filter(({ status }) => status === 'noted');
  const overruled = findings.filter(({ status, tests }) => status === 'dismissed' && failingTests(tests).length > 0);
  return [
    ...overruled.map(({ id, title }) => `${id} was dismissed, though its reviewer's test fails: ${title}`),
    ...skipped.map(({ id, evidence: why }) => `The criterion ${id} was not checked: ${why}`),
    ...minor.map(({ title, file }) => `Minor finding${file ? ` in ${file}` : ''}: ${title}`),
  ];
}

function fromWaivers({ waivers }: PlannedRun): string[] {
  return waivers.map(({ text, by }) => `${text} (by ${by})`);
}

function fromContract(run: ChangeRun): string[] {
  const manual = requiredChecksOf(run).filter(({ command }) => command === null);
  return manual.map(({ name }) => `[pending: ${name}] is a required check that a person has to do.`);
}
