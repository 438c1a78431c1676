// What `attestation verify` says. Of a statement that no given key signed, it repeats nothing but a commit's id.
import { type Claim, statementIn, type WantedCommit } from '@slipway/attestation';
import { type DsseEnvelope, NOTES_REF, oneLine, type Reviewer, shortSha, someOf } from '@slipway/contracts';
import type { Line } from '../output';

/** It fetches beside the notes of a checkout's own runs, which a fetch into their ref would collide with. */
const FETCH_NOTES = `git fetch origin +${NOTES_REF}:refs/notes/origin/slipway`;

function describeReviewer({ lens, agent, model }: Reviewer): string {
  return `${lens} (${agent ?? 'agent not recorded'}${model === null ? '' : `, ${model}`})`;
}

/** Each line begins with our own words, so no text of an agent's can pass for a verdict. */
export function describeClaim({ statement, covers, keyId }: Claim, commit: string): Line[] {
  const { kind, run, repository, base, commands, review, residual_risks } = statement.predicate;
  const { gitCommit } = statement.subject[0].digest;
  const subject = shortSha(gitCommit);
  const verdict =
    covers === 'commit'
      ? `Verified: the statement covers the commit ${subject}.`
      : `Verified: the statement covers the tree of ${shortSha(commit)}, which has the same files as ${subject}.`;
  const by = kind === 'check' ? `Checked, not written, by run ${run.id}` : `Delivered by run ${run.id}`;
  // An approval that was carried over is of a commit that need not build on `base`.
  const read = review.approved_commit === gitCommit ? '' : `, as the same patch in ${shortSha(review.approved_commit)}`;
  const reviewers = review.reviewers.map(describeReviewer).join(', ');
  const facts = [
    `Signed with the key ${keyId}`,
    `${by}, in ${repository}`,
    ...commands.map(({ command, result, summary }) => `Command ${result}: ${command}${summary && ` (${summary})`}`),
    `Approved, from ${shortSha(base)} to ${subject}${read}, by: ${reviewers}`,
  ];
  return [
    { tone: 'good', text: verdict },
    ...facts.map((fact): Line => ({ tone: 'plain', text: `  ${oneLine(fact)}` })),
    ...residual_risks.map((risk): Line => ({ tone: 'warning', text: `  Risk: ${oneLine(risk)}` })),
  ];
}

interface Search {
  wanted: WantedCommit;
  /** Undefined for git notes. */
  file: string | undefined;
  envelopes: readonly DsseEnvelope[];
  /** None of them is signed by a given key. */
  claims: readonly Claim[];
}

export function whyUncovered({ wanted, file, envelopes, claims }: Search): string {
  const commit = shortSha(wanted.commit);
  if (claims.length > 0) {
    const what = `No given key signed the statement about ${commit}: another key did, or it was altered.`;
    const keys = 'Where the run was made, `slipway attestation key --all` lists the keys; never trust one that leaked.';
    return `${what} ${keys}`;
  }
  const target = wanted.tree === null ? `${commit}, whose tree is not here to compare` : `${commit} or its tree`;
  if (file === undefined) {
    const uncovered = `No git note covers ${target}: it was changed since, or its note is not here`;
    const what = envelopes.length === 0 ? 'There is no statement in git notes' : uncovered;
    const setting = "A server gets them only with attestation.push_notes in the operator's file.";
    return `${what}. Fetch the notes with \`${FETCH_NOTES}\`, or name a statement's file. ${setting}`;
  }
  const name = file === '-' ? 'The input' : file;
  const others = envelopes.flatMap((envelope) => statementIn(envelope)?.subject[0].digest.gitCommit ?? []);
  if (others.length === 0)
    return `${name} holds no signed statement that this version can read; \`slipway attestation show RUN\` prints one.`;
  return `${name} is about ${someOf(others.map(shortSha), 3)}, and does not cover ${target}.`;
}
