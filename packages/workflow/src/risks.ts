import { clip, describeOpaqueFile, oneLine, shortSha, type ReplacedCommand } from '@slipway/contracts';
import { missingProof, outdatedFiles } from './accept/verification';
import { replacedCommandsOf } from './replaced-commands';
import type { Run } from './run';
import { baseOf, checksRequiredOf } from './view';

/** All that a person should know before trusting the result, though none of it blocks. */
export function risksOf(run: Run): string[] {
  const risks = [
    ...replacedCommandsOf(run).map(replacementRisk),
    ...fromAnswers(run),
    ...run.risks,
    ...fromWork(run),
    ...fromVerification(run),
    ...fromReview(run),
    ...fromContract(run),
    ...(run.evidence.review?.coverage?.opaque ?? []).map(describeOpaqueFile),
  ];
  return [...new Set(risks.map((risk) => clip(oneLine(risk), 500)))];
}

function replacementRisk({ purpose, command, by }: ReplacedCommand): string {
  const own = `The repository's ${{ verify: 'test command', setup: 'set-up', check: 'check' }[purpose]} \`${clip(command, 180)}\``;
  return by === null
    ? `${own} was not run, since a test command was given for this run.`
    : `${own} was replaced for this run by \`${clip(by, 180)}\` (--${purpose}).`;
}

function fromContract(run: Run): string[] {
  return checksRequiredOf(run).flatMap(({ name, command }) =>
    command === null ? [`[pending: ${name}] is a required check that a person has to do.`] : [],
  );
}

function fromAnswers(run: Run): string[] {
  const { answers, inspection, target, parent, routing, stack, options } = run;
  const risks: string[] = [];
  const shared = parent?.terms.branch?.name;
  if (shared && target && target.branch !== shared)
    risks.push(`Other work took the branch ${shared}, so this is on ${target.branch}.`);
  if (stack && target && options.base !== undefined && target.base_branch !== options.base)
    risks.push(
      `The branch ${options.base}, which this builds on, is gone, and is taken to be merged into ${target.base_branch}.`,
    );
  if (answers.no_token?.choice === 'continue')
    risks.push('No pull request was opened, as there is no token for the forge.');
  if (answers.stale_plan?.choice === 'continue') {
    risks.push(`The plan was written before these files changed: ${inspection?.stale_files.join(', ')}.`);
  }
  // Once the base branch is merged in, the change that review reads is the whole branch.
  if (answers.branch_exists?.choice === 'build' && target && !routing && baseOf(run) === target.base) {
    risks.push(`The commits that ${target.branch} already had, up to ${shortSha(target.base)}, were not reviewed.`);
  }
  return risks;
}

function fromWork(run: Run): string[] {
  return run.checkpoints.flatMap(({ work }) =>
    work
      ? [
          ...work.test_changes.map(({ file, reason }) => `Tests were weakened or changed in ${file}: ${reason}`),
          ...work.risks,
        ]
      : [],
  );
}

function fromVerification(run: Run): string[] {
  const { verification } = run.evidence;
  if (!verification) return [];
  const proof = missingProof(run, verification);
  const outdated = outdatedFiles(run, verification);
  const rewritten = verification.rewritten.filter((path) => !outdated.includes(path));
  return [
    ...verification.commands
      .filter((command) => command.fails_at_base)
      .map(({ command }) => `\`${command}\` fails at the base too.`),
    // A command that was never started, because set-up failed, has no summary.
    ...verification.commands
      .filter(({ result, summary }) => result === 'not-run' && summary !== '')
      .map(({ command, summary }) => `The guessed check \`${command}\` was not run: it cannot run here (${summary}).`),
    ...(proof ? [`${proof}.`] : []),
    ...(verification.proof === 'tests_inline'
      ? ['The new tests share their files with the code, so they were not tried on the base.']
      : []),
    ...(rewritten.length > 0
      ? [`The repository's commands rewrite these tracked files: ${rewritten.join(', ')}.`]
      : []),
  ];
}

function fromReview({ evidence, findings, waivers }: Run): string[] {
  const skipped = (evidence.criteria ?? []).filter(({ result }) => result === 'SKIP');
  return [
    ...skipped.map(({ id, evidence }) => `The criterion ${id} was not checked: ${evidence}`),
    ...findings
      .filter(({ status }) => status === 'noted')
      .map(({ title, file }) => `Minor finding${file ? ` in ${file}` : ''}: ${title}`),
    ...waivers.map(({ text, by }) => `${text} (by ${by})`),
  ];
}
