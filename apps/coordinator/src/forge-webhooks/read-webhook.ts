import { BadInput, type ForgeEntry } from '@slipway/contracts';
import { webAddress } from '@slipway/forges';
import * as z from 'zod';
import { Unauthorized } from '../common/errors';
import { type Subject, subjectOf } from './payload';
import { type ForgeMessage, isSignedBy, payloadOf } from './signature';

export const Payload = z.record(z.string(), z.unknown());

const rootOf = ({ url }: ForgeEntry): string => new URL(url).href.replace(/\/*$/, '/');

/** Of two forges on one host, the one under the longer path has the repository. */
function holds(entry: ForgeEntry, address: string, forges: readonly ForgeEntry[]): boolean {
  const roots = forges.map(rootOf).filter((root) => address.startsWith(root));
  return roots.sort((first, second) => second.length - first.length)[0] === rootOf(entry);
}

function parsePayload(message: ForgeMessage): z.infer<typeof Payload> {
  try {
    return Payload.parse(JSON.parse(payloadOf(message)));
  } catch (cause) {
    throw new BadInput('The webhook holds no JSON object; have the forge send application/json.', { cause });
  }
}

/**
 * Null for a message that is about no repository. Throws Unauthorized unless it is signed with the secret of the very
 * forge that has the repository.
 */
export function readWebhook(
  message: ForgeMessage,
  forges: readonly ForgeEntry[],
): (Subject & { repository: string }) | null {
  const signers = forges.filter((entry) => isSignedBy(entry, message));
  if (signers.length === 0)
    throw new Unauthorized(
      "The webhook is not signed with a known secret; give it the one that its forge's webhook_secret_env names.",
    );
  const payload = parsePayload(message);
  const subjects = signers.map((entry) => ({ entry, ...subjectOf(entry.type, payload) }));
  if (subjects.every(({ repository }) => repository === undefined)) return null;
  for (const { entry, repository: url, items, commits } of subjects) {
    const repository = url === undefined ? null : webAddress(url, forges);
    if (repository !== null && holds(entry, repository, forges)) return { repository, items, commits };
  }
  throw new Unauthorized(
    "The webhook's repository is not on the forge whose secret signed it; " +
      "that forge's url in the configuration must be the one that it calls itself by.",
  );
}
