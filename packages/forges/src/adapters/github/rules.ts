import { literal } from '@slipway/contracts';
import type { BranchRules, PatternRule } from '../../types';
import type { GitHubRule } from './schemas';

const SUBJECTS: Record<string, PatternRule['subject']> = {
  branch_name_pattern: 'branch',
  commit_message_pattern: 'message',
  commit_author_email_pattern: 'email',
  committer_email_pattern: 'email',
};

/** What the rulesets' rules mean for a push that makes a branch or, if it `exists`, moves it. */
export function rulesFrom(rules: readonly GitHubRule[], exists: boolean): Omit<BranchRules, 'complete'> {
  const closing = rules.find(({ type }) => (exists ? ['update', 'pull_request'] : ['creation']).includes(type));
  return {
    closedBy: closing ? `the "${closing.type}" rule of ruleset ${closing.ruleset_id}` : null,
    signatures: rules.some(({ type }) => type === 'required_signatures'),
    signOff: false,
    patterns: rules.flatMap(patternOf),
  };
}

function patternOf({ type, parameters }: GitHubRule): PatternRule[] {
  const subject = SUBJECTS[type];
  const { operator = '', pattern, negate } = parameters ?? {};
  if (!subject || pattern === undefined) return [];
  const text = literal(pattern);
  const regex = { starts_with: `^${text}`, ends_with: `${text}$`, contains: text, regex: pattern }[operator];
  return regex === undefined ? [] : [{ subject, regex, mustMatch: !negate }];
}
