// Copies knowledge from one server to another. A coordinator and the CLI both do that.
import type { z } from 'zod';
import { Problem } from './api';
import { BadInput, messageOf } from './errors';
import { KnowledgePage, type KnowledgeRecord, Merged } from './knowledge';
import { clip, oneLine } from './text';

const MAX_PAGES = 2000;
const TIMEOUT_MS = 30_000;

/** One end of a push or a pull. */
export interface KnowledgeHolder {
  page(after: string | null): Promise<KnowledgePage>;
  merge(records: KnowledgeRecord[]): Promise<Merged>;
}

/** Merging is safe to repeat, so a transfer that broke off is simply done again. */
export async function transferKnowledge(from: KnowledgeHolder, to: KnowledgeHolder): Promise<Merged> {
  const total: Merged = { added: 0, removed: 0 };
  let after: string | null = null;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const { records, next }: KnowledgePage = await from.page(after);
    const { added, removed, unlisted } = await to.merge(records);
    total.added += added;
    total.removed += removed;
    if (unlisted) total.unlisted = (total.unlisted ?? 0) + unlisted;
    if (next === null) return total;
    after = next;
  }
  throw new Error(
    `The sending server has more than ${MAX_PAGES} pages of knowledge; check that it is a Slipway server.`,
  );
}

/** A GET under /api/v1, or with a body a POST. */
type Ask = <Schema extends z.ZodType>(schema: Schema, path: string, body?: object) => Promise<z.output<Schema>>;

export function apiHolder(ask: Ask): KnowledgeHolder {
  return {
    page: (after) =>
      ask(KnowledgePage, `/knowledge/records${after === null ? '' : `?after=${encodeURIComponent(after)}`}`),
    merge: (records) => ask(Merged, '/knowledge/records', { records }),
  };
}

interface Peer {
  url: string;
  /** The variable of `env` that holds its token. */
  variable: string;
  env: Record<string, string | undefined>;
  signal?: AbortSignal;
}

/** Another server. A token that is missing or refused is BadInput. */
export function remoteHolder({ url, variable, env, signal }: Peer): KnowledgeHolder {
  const token = env[variable]?.trim() ?? '';
  if (!/^[\x21-\x7e]+$/.test(token)) throw new BadInput(`${variable} holds no token; set it to one for ${url}.`);
  return apiHolder(async (schema, path, body) => {
    const response = await fetch(`${url.replace(/\/*(\/api\/v1)?\/*$/, '')}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      // Knowledge goes only to the server that was named.
      redirect: 'manual',
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    }).catch((cause: unknown) => {
      const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause) || 'no connection';
      throw new Error(`${url} cannot be reached (${reason}); check that it is up, and try again.`, { cause });
    });
    const json: unknown = await response.json().catch(() => null);
    if (response.status === 401) throw new BadInput(`${url} refused the token; set ${variable} to one that it issued.`);
    const answer = schema.safeParse(json);
    if (response.ok && answer.success) return answer.data;
    const problem = Problem.safeParse(json).data?.detail;
    if (problem) throw new Error(`${url} answered: ${clip(oneLine(problem), 400)}`);
    const unreadable = `The answer from ${url} (HTTP ${response.status}) cannot be read`;
    throw new Error(`${unreadable}; check that it is a Slipway server of this version.`);
  });
}
