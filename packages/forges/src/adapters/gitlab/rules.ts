import { literal } from '@slipway/contracts';
import type { BranchRules, PatternRule } from '../../types';
import type { GitLabProtection, GitLabPushRule } from './schemas';

export function pushRules(rule: GitLabPushRule | null): Pick<BranchRules, 'signatures' | 'signOff' | 'patterns'> {
  const patterns: PatternRule[] = [
    { subject: 'branch', regex: rule?.branch_name_regex ?? '', mustMatch: true },
    { subject: 'message', regex: rule?.commit_message_regex ?? '', mustMatch: true },
    { subject: 'message', regex: rule?.commit_message_negative_regex ?? '', mustMatch: false },
    { subject: 'email', regex: rule?.author_email_regex ?? '', mustMatch: true },
  ];
  return {
    signatures: rule?.reject_unsigned_commits ?? false,
    signOff: rule?.reject_non_dco_commits ?? false,
    patterns: patterns.filter(({ regex }) => regex !== ''),
  };
}

/** Of the protections that match a branch, the most permissive counts. `role` is null where GitLab does not give it. */
export function closedBy(branch: string, protections: readonly GitLabProtection[], role: number | null): string | null {
  const matching = protections.filter(({ name }) => wildcard(name).test(branch));
  const mayAdmit = matching
    .flatMap(({ push_access_levels }) => push_access_levels)
    .some(({ access_level, user_id, group_id, deploy_key_id }) => {
      if (user_id ?? group_id ?? deploy_key_id) return true;
      return access_level ? (role ?? access_level) >= access_level : false;
    });
  return matching[0] && !mayAdmit ? `the protected branch "${matching[0].name}"` : null;
}

function wildcard(name: string): RegExp {
  return new RegExp(`^${name.split(/\*+/).map(literal).join('.*')}$`);
}
