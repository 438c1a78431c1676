import {
  apiHolder,
  BadInput,
  describeMerged,
  KnowledgeChange,
  KnowledgeList,
  type Learning,
  remoteHolder,
  ServerUrl,
  transferKnowledge,
  Transferred,
  type TransferKnowledge,
} from '@slipway/contracts';
import { locateRepo } from '@slipway/git';
import { connect } from '../client/client';
import { namedConfig, remoteAddress } from '../client/server';
import type { GlobalOptions } from '../options';
import { print, printJson, table } from '../output';

type RepoOptions = GlobalOptions & { repo?: string };

/** A checkout shares its knowledge with its remote, and a server on another machine knows it only by that. */
async function addressOf({ repo = '.' }: RepoOptions): Promise<string> {
  const { location, remote } = await locateRepo(repo, process.cwd(), process.env);
  return remoteAddress() ? (remote ?? location) : location;
}

function configOf(options: GlobalOptions): TransferKnowledge {
  return remoteAddress() ? {} : { config_file: namedConfig(options) };
}

export async function list(options: RepoOptions): Promise<void> {
  const path = `/knowledge?repo=${encodeURIComponent(await addressOf(options))}`;
  const known = await (await connect(options)).json(KnowledgeList, path);
  if (options.json) return printJson(known);
  if (known.entries.length === 0) return print(`Nothing has been learned about ${known.repo}.`);
  const rows = known.entries.map(({ id, kind, run_id, text }) => [id, kind, run_id ?? 'a person', text]);
  print(table([['ID', 'KIND', 'FROM', 'TEXT'], ...rows]).join('\n'));
}

async function change(path: string, fields: object, options: RepoOptions): Promise<KnowledgeChange> {
  const body = { repo: await addressOf(options), ...fields, ...configOf(options) };
  return (await connect(options)).json(KnowledgeChange, path, { body });
}

export async function add(text: string, options: RepoOptions & Pick<Learning, 'kind'>): Promise<void> {
  const added = await change('/knowledge', { kind: options.kind, text }, options);
  if (options.json) printJson(added);
  else print(`${added.changed ? 'Added' : 'Already known as'} ${added.entry.id} for ${added.repo}.`);
}

export async function remove(id: string, options: RepoOptions): Promise<void> {
  const removed = await change('/knowledge/remove', { id }, options);
  if (options.json) printJson(removed);
  else print(`Removed ${removed.entry.id}: ${removed.entry.text}`);
}

/** The records pass through this command, so that no request can make a server call an address. */
async function relay(direction: 'push' | 'pull', given: string, options: GlobalOptions): Promise<Transferred> {
  const url = ServerUrl.safeParse(given).data;
  if (url === undefined)
    throw new BadInput('The server must be a URL with no password in it, such as https://slipway.example.com.');
  const other = remoteHolder({ url, variable: 'SLIPWAY_SYNC_TOKEN', env: process.env });
  const client = await connect(options);
  const own = apiHolder((schema, path, body) => client.json(schema, path, { body }));
  return { url, ...(await (direction === 'push' ? transferKnowledge(own, other) : transferKnowledge(other, own))) };
}

export async function transfer(
  direction: 'push' | 'pull',
  url: string | undefined,
  options: GlobalOptions,
): Promise<void> {
  const moved =
    url === undefined
      ? await (
          await connect(options, { needsKeys: true })
        ).json(Transferred, `/knowledge/${direction}`, { body: configOf(options) })
      : await relay(direction, url, options);
  if (options.json) printJson(moved);
  else print(`${direction === 'push' ? 'Pushed to' : 'Pulled from'} ${moved.url}: ${describeMerged(moved)}.`);
}
