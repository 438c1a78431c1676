// What a pull request says: the change and its reason, and the evidence for it.
import { clip, count, shortSha, type Dossier, type Finding } from '@slipway/contracts';
import { code, inert } from './inert';
import { completes } from './siblings';
import { namesOf } from './status';

export interface Section {
  heading: string;
  /** Headings of a template under which this belongs. */
  fits: RegExp | null;
  text: string;
}

/** How much of each list and text is shown. */
export interface Room {
  items: number;
  length: number;
}

export function sectionsOf(dossier: Dossier, room: Room, own: string): Section[] {
  const { criteria, findings, risks, scope_changes } = dossier;
  const say = (text: string): string => inert(text, room.length);
  const list = (items: readonly string[]): string => {
    const more = items.length > room.items ? [`… and ${items.length - room.items} more`] : [];
    return [...items.slice(0, room.items), ...more].map((item) => `- ${item}`).join('\n');
  };
  const finding = ({ title, file }: Finding): string => `${say(title)}${file ? ` (${code(file, 200)})` : ''}`;
  const having = (status: Finding['status']): Finding[] =>
    findings.filter((one) => one.status === status && one.source !== 'verification');
  const marks = { PASS: 'Passed', FAIL: 'Failed, and waived', SKIP: 'Not checked' };

  const sections: [string, RegExp | null, string][] = [
    ['Why', /\b(why|motivation|context|background|problem|related)\b/i, why(dossier, room, own)],
    [
      'What changed',
      /\b(what|summary|description|overview|(?<!(type|kind)s? of |breaking )changes?)\b/i,
      list(dossier.tasks.map(({ title, summary }) => `**${inert(title, 200)}**${summary && `: ${say(summary)}`}`)),
    ],
    [
      'Acceptance criteria',
      /\b(criteria|acceptance)\b/i,
      list(
        criteria.map(
          ({ id, description, result }) =>
            `${id}: ${say(description)} **${marks[result?.result ?? 'SKIP']}.** ${say(result?.evidence ?? '')}`,
        ),
      ),
    ],
    ['Evidence', /\b(test(s|ed|ing)?|verif\w+|validation|evidence|qa)\b/i, evidence(dossier, list)],
    ['Findings that were fixed', null, list(having('fixed').map(finding))],
    [
      'Findings that were dismissed',
      null,
      list(
        having('dismissed').map(
          (one) =>
            `${finding(one)}: **${one.judgment?.ground?.replaceAll('_', ' ')}.** ${say(one.judgment?.reason ?? '')}`,
        ),
      ),
    ],
    ['Changes of scope', /\bscope\b/i, list(scope_changes.map(({ text, by }) => `${say(text)} (${say(by)})`))],
    ['Residual risks', /\b(risks?|caveats|concerns)\b/i, list(risks.map(say)) || 'None were noted.'],
  ];
  return sections.flatMap(([heading, fits, text]) => (text ? [{ heading, fits, text }] : []));
}

/** The one issue that may be closed is the one that the user named, and only by the merge that finishes the change. */
export function issueLineOf({ issue_url, siblings }: Dossier, own: string): string | null {
  return issue_url && `${completes(siblings, own) ? 'Closes' : 'Part of'} ${issue_url}`;
}

function why(dossier: Dossier, room: Room, own: string): string {
  const lines = clip(dossier.goal.trim(), room.length * 2)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  const quoted = lines.map((line) => `> ${inert(line, room.length * 2)}`).join('\n>\n');
  return [issueLineOf(dossier, own), quoted].filter(Boolean).join('\n\n');
}

function evidence(dossier: Dossier, list: (items: string[]) => string): string {
  const { verification, replaced_commands: replaced, approved_commit, lenses } = dossier;
  const { commit, commands, proof } = verification;
  const read =
    approved_commit === commit
      ? 'that commit'
      : `${shortSha(approved_commit)}, which has the same patch on an older base`;
  // The test command comes first, so that no shortening can cut it.
  const ran = commands.toSorted(
    (first, second) => Number(second.purpose === 'verify') - Number(first.purpose === 'verify'),
  );
  return [
    `Slipway ran these on ${commit}, in a clean checkout:`,
    list(ran.map(({ command, result, summary }) => `${code(command, 300)}: **${result}** (${inert(summary, 300)})`)),
    ...(replaced.length > 0
      ? [`**This run replaced the repository's ${namesOf(replaced)}.** See the residual risks.`]
      : []),
    ...(proof === 'fail_at_base' ? ['The changed tests fail on the base without the rest of the change.'] : []),
    `Independent reviewers (${lenses.join(', ')}) each approved ${read}.`,
  ].join('\n\n');
}

export function footerOf({ identity, cost }: Dossier): string {
  const spent = [
    ...(cost.usd > 0 ? [`$${cost.usd.toFixed(2)}`] : []),
    ...(cost.tokens > 0 ? [count(cost.tokens, 'token')] : []),
  ];
  return `---\n\nMade by coding agents under Slipway. Cost: ${spent.join(', ') || 'not reported'}. Input: ${code(JSON.stringify(identity), 1000)}`;
}
