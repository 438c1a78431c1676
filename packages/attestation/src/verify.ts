import type { KeyObject } from 'node:crypto';
import type { DsseEnvelope, Statement } from '@slipway/contracts';
import { signerOf, statementIn } from './envelope';
import { keyIdOf } from './keys';

/** `tree` is null for a commit of which only the id is known. */
export interface WantedCommit {
  commit: string;
  tree: string | null;
}

/** A statement that is about the wanted commit, or about another with the same tree. */
export interface Claim {
  statement: Statement;
  covers: 'commit' | 'tree';
  /** The given key that signed it. If this is null, nothing that the statement says may be believed. */
  keyId: string | null;
}

function coverOf({ subject: [{ digest }] }: Statement, wanted: WantedCommit): Claim['covers'] | null {
  if (digest.gitCommit === wanted.commit) return 'commit';
  return digest.gitTree === wanted.tree ? 'tree' : null;
}

/** Those about the very commit come first, and among equals the last in `envelopes`, since notes are appended. */
export function claimsAbout(
  wanted: WantedCommit,
  envelopes: readonly DsseEnvelope[],
  keys: readonly KeyObject[],
): Claim[] {
  const claims = envelopes.toReversed().flatMap((envelope): Claim[] => {
    const statement = statementIn(envelope);
    const covers = statement && coverOf(statement, wanted);
    if (!statement || !covers) return [];
    const signer = signerOf(envelope, keys);
    return [{ statement, covers, keyId: signer ? keyIdOf(signer) : null }];
  });
  return claims.toSorted((a, b) => Number(a.covers === 'tree') - Number(b.covers === 'tree'));
}
