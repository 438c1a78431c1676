// `attestation verify` reads only its files and the repository that it is run in.
import { type Claim, claimsAbout, envelopesIn, readPublicKeys, type WantedCommit } from '@slipway/attestation';
import { BadInput, clip, type DsseEnvelope, oneLine } from '@slipway/contracts';
import { LocalHistory } from '@slipway/git';
import { type Conditions, unmetCondition } from '../attestation/conditions';
import { describeClaim, whyUncovered } from '../attestation/verdict-text';
import type { GlobalOptions } from '../options';
import { print, printError, printJson } from '../output';
import { readText, readTextFile } from '../request/text-file';

interface VerifyFlags extends GlobalOptions, Pick<Conditions, 'kind' | 'strict'> {
  commit: string;
  key: string[];
  base?: string;
}

const MAX_FILE_BYTES = 100_000_000;

export async function verify(file: string | undefined, flags: VerifyFlags): Promise<void> {
  const keys = await Promise.all(flags.key.map(async (path) => readPublicKeys(await readTextFile(path), path)));
  const history = await LocalHistory.open(process.cwd(), process.env);
  const wanted = await wantedCommit(flags.commit.trim(), history);
  const conditions = { ...flags, base: flags.base === undefined ? undefined : await baseOf(flags.base, history) };
  const envelopes = await readEnvelopes(file, history);
  const claims = claimsAbout(wanted, envelopes, keys.flat());

  const signed = claims.filter(({ keyId }) => keyId !== null);
  const unmet = await Promise.all(signed.map(({ statement }) => unmetCondition(statement, conditions)));
  const accepted = signed.find((_, index) => unmet[index] === null);
  if (accepted) return accept(accepted, wanted, flags);

  process.exitCode = 1;
  const reason = oneLine(unmet[0] ?? whyUncovered({ wanted, file, envelopes, claims }));
  if (flags.json) printJson({ verified: false, commit: wanted.commit, reason });
  else printError(reason);
}

function accept(claim: Claim, { commit }: WantedCommit, { json }: VerifyFlags): void {
  const { covers, keyId, statement } = claim;
  if (json) return printJson({ verified: true, commit, covers, key_id: keyId, statement });
  for (const { text, tone } of describeClaim(claim, commit)) print(text, tone);
}

/** A full id needs no repository, though only the very commit can then be covered. */
async function wantedCommit(revision: string, history: LocalHistory | null): Promise<WantedCommit> {
  const found = await history?.resolve(revision);
  if (found) return found;
  if (/^[0-9a-f]{40}$/i.test(revision)) return { commit: revision.toLowerCase(), tree: null };
  throw notFound('--commit', revision, history);
}

async function baseOf(revision: string, history: LocalHistory | null): Promise<Conditions['base']> {
  const found = await history?.resolve(revision.trim());
  if (!history || !found) throw notFound('--base', revision, history);
  return { name: revision, contains: (ancestor) => history.contains(found.commit, ancestor) };
}

function notFound(flag: string, revision: string, history: LocalHistory | null): BadInput {
  const what = `${flag} "${clip(oneLine(revision), 100)}"`;
  return new BadInput(
    history
      ? `${what} is no commit of this repository; check the name, or fetch it.`
      : `${what} cannot be looked up outside a git repository; run this in a clone.`,
  );
}

async function readEnvelopes(file: string | undefined, history: LocalHistory | null): Promise<DsseEnvelope[]> {
  if (file === '-') return envelopesIn(await readText(process.stdin, 'The input', MAX_FILE_BYTES));
  if (file !== undefined) return envelopesIn(await readTextFile(file, MAX_FILE_BYTES));
  if (!history) throw new BadInput("There are no git notes outside a repository; name the statement's file.");
  return (await history.notes()).flatMap(envelopesIn);
}
