// What a pull request says: the change and its reason, and the evidence for it.
import {
  clip,
  describeAlteration,
  describeFindingTest,
  describeMutation,
  describeNewTests,
  describeTests,
  describeTokens,
  shortSha,
  toleratedIn,
  type RunReport,
  type Finding,
  type TestList,
} from '@slipway/contracts';
import { codeSpan, escapeMarkdown } from './escaping';
import { isLastToMerge } from './siblings';
import { namesOf } from './status';

export interface Section {
  heading: string;
  /** Headings of a template under which this belongs. */
  templateHeading: RegExp | null;
  text: string;
}

/** How much of each list and text is shown. */
export interface SizeLimits {
  items: number;
  length: number;
}

const CRITERION_RESULTS = { PASS: 'Passed', FAIL: 'Failed, and waived', SKIP: 'Not checked' };

export function listOf(items: readonly string[], maxItems: number): string {
  const more = items.length > maxItems ? [`… and ${items.length - maxItems} more`] : [];
  return [...items.slice(0, maxItems), ...more].map((item) => `- ${item}`).join('\n');
}

export function sectionsOf(dossier: RunReport, limits: SizeLimits, repoName: string): Section[] {
  const { criteria, findings, risks, scope_changes } = dossier;
  const asMarkdown = (text: string): string => escapeMarkdown(text, limits.length);
  const list = (items: readonly string[]): string => listOf(items, limits.items);
  const finding = ({ title, file, tests = [] }: Finding): string => {
    const proof = tests.length > 0 ? ` (${asMarkdown(tests.map(describeFindingTest).join(' '))})` : '';
    return `${asMarkdown(title)}${file ? ` (${codeSpan(file, 200)})` : ''}${proof}`;
  };
  const withStatus = (status: Finding['status']): Finding[] =>
    findings.filter((one) => one.status === status && one.source !== 'verification');

  const tasks = dossier.tasks.map(
    ({ title, summary }) => `**${escapeMarkdown(title, 200)}**${summary && `: ${asMarkdown(summary)}`}`,
  );
  const results = criteria.map(({ id, description, result }) => {
    const verdict = CRITERION_RESULTS[result?.result ?? 'SKIP'];
    return `${id}: ${asMarkdown(description)} **${verdict}.** ${asMarkdown(result?.evidence ?? '')}`;
  });
  const dismissed = withStatus('dismissed').map((one) => {
    const ground = one.judgment?.ground?.replaceAll('_', ' ');
    return `${finding(one)}: **${ground}.** ${asMarkdown(one.judgment?.reason ?? '')}`;
  });
  const alterations = (dossier.alterations ?? []).map(
    ({ reason, ...alteration }) =>
      `${asMarkdown(describeAlteration(alteration, 20))}. **Reason:** ${asMarkdown(reason ?? 'None was given.')}`,
  );
  const scopeChanges = scope_changes.map(({ text, by }) => `${asMarkdown(text)} (${asMarkdown(by)})`);

  const sections: [string, RegExp | null, string][] = [
    ['Why', /\b(why|motivation|context|background|problem|related)\b/i, why(dossier, limits, repoName)],
    ['What changed', /\b(what|summary|description|overview|(?<!(type|kind)s? of |breaking )changes?)\b/i, list(tasks)],
    ['Acceptance criteria', /\b(criteria|acceptance)\b/i, list(results)],
    ['Evidence', /\b(test(s|ed|ing)?|verif\w+|validation|evidence|qa)\b/i, evidence(dossier, list)],
    ['Old tests and checks that no longer pass', null, list(alterations)],
    ['Findings that were fixed', null, list(withStatus('fixed').map(finding))],
    ['Findings that were dismissed', null, list(dismissed)],
    ['Changes of scope', /\bscope\b/i, list(scopeChanges)],
    ['Residual risks', /\b(risks?|caveats|concerns)\b/i, list(risks.map(asMarkdown)) || 'None were noted.'],
  ];
  return sections.flatMap(([heading, templateHeading, text]) => (text ? [{ heading, templateHeading, text }] : []));
}

/** The one issue that may be closed is the one that the user named, and only by the merge that finishes the change. */
export function issueLineOf({ issue_url, siblings }: RunReport, repoName: string): string | null {
  return issue_url && `${isLastToMerge(siblings, repoName) ? 'Closes' : 'Part of'} ${issue_url}`;
}

function why(dossier: RunReport, limits: SizeLimits, repoName: string): string {
  const lines = clip(dossier.goal.trim(), limits.length * 2)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  const quoted = lines.map((line) => `> ${escapeMarkdown(line, limits.length * 2)}`).join('\n>\n');
  return [issueLineOf(dossier, repoName), quoted].filter(Boolean).join('\n\n');
}

export function evidence(dossier: RunReport, list: (items: string[]) => string): string {
  const { verification, replaced_commands: replaced, approved_commit, lenses } = dossier;
  const { commit, commands, proof, new_tests, renamed, mutation } = verification;
  const read =
    approved_commit === commit
      ? 'that commit'
      : `${shortSha(approved_commit)}, which has the same patch on an older base`;
  // The test command comes first, so that no shortening can cut it.
  const ran = commands.toSorted(
    (first, second) => Number(second.purpose === 'verify') - Number(first.purpose === 'verify'),
  );
  const tolerated = toleratedIn(verification);
  const named = (tests: TestList): string => escapeMarkdown(describeTests(tests, 10), 1200);
  const proven = proof === 'fail_at_base' && 'The changed tests fail on the base without the rest of the change.';
  const ofTests = [
    (new_tests && describeNewTests(new_tests)) ?? proven,
    renamed && renamed.count > 0 && `Renamed or moved, and still passing: ${describeTests(renamed)}.`,
    mutation && describeMutation(mutation),
  ];
  return [
    `Slipway ran these on ${commit}, in a clean checkout:`,
    list(
      ran.map(
        ({ command, result, summary }) => `${codeSpan(command, 300)}: **${result}** (${escapeMarkdown(summary, 300)})`,
      ),
    ),
    ...(tolerated ? [`**Known failures were tolerated**, as the base has them too: ${named(tolerated)}.`] : []),
    ...(replaced.length > 0
      ? [`**This run replaced the repository's ${namesOf(replaced)}.** See the residual risks.`]
      : []),
    ...ofTests.filter((sentence) => typeof sentence === 'string').map((sentence) => escapeMarkdown(sentence, 2000)),
    `Independent reviewers (${lenses.join(', ')}) each approved ${read}.`,
  ].join('\n\n');
}

/** It stands above everything else. Empty in a report from a coordinator that does not rank the risks. */
export function lookAt({ look_at }: RunReport, maxLength: number): string {
  if (!look_at) return '';
  if (look_at.length === 0) return "**Look at first:** Slipway's own checks point to nothing in this change.";
  const lines = look_at.map((risk) => escapeMarkdown(risk, maxLength));
  return `**Look at first:**\n\n${listOf(lines, lines.length)}`;
}

export function runLink(run: string, url: string | undefined): string {
  return url === undefined ? codeSpan(run, 100) : `[${codeSpan(run, 100)}](<${url}>)`;
}

export function footerOf({ identity, cost, run_url }: RunReport, run: string): string {
  const spent = [
    ...(cost.usd > 0 ? [`$${cost.usd.toFixed(2)}`] : []),
    ...(cost.tokens > 0 ? [describeTokens(cost, String)] : []),
  ];
  const input = codeSpan(JSON.stringify(identity), 1000);
  const made = `Made by coding agents under Slipway. Run: ${runLink(run, run_url)}.`;
  return `---\n\n${made} Cost: ${spent.join(', ') || 'not reported'}. Input: ${input}`;
}
