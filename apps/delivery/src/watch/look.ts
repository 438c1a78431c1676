import { createHash } from 'node:crypto';
import { type JobInput, type JobOutput, JobParked, messageOf, PullHeader, Sighting } from '@slipway/contracts';
import { requireFollowing } from '../forge';
import type { DeliveryContext } from '../job';
import { act, type Seen } from './act';
import type { LookContext } from './context';

type Look = JobInput<'look'>['looks'][number];
type Looked = JobOutput<'look'>['looked'][number];

/** These times may move though nothing that matters has, as with Slipway's own status comment. */
const NOT_FINGERPRINTED = new Set(['status_written_at', 'stranger_edited_at', 'stranger_pushed_at']);

export async function look(job: JobInput<'look'>, context: DeliveryContext): Promise<JobOutput<'look'>> {
  const following = requireFollowing(job, context);
  const looked: Looked[] = [];
  for (const one of job.looks) looked.push(await lookAt(one, { ...context, job, following }));
  return { looked };
}

async function lookAt(one: Look, context: LookContext): Promise<Looked> {
  const looked: Looked = { kind: one.kind, number: one.number, seen: null, results: [], problem: null };
  try {
    context.signal.throwIfAborted();
    const seen = await see(one, context);
    if (seen === null) return looked;
    // Parsing also gives the fields one order.
    const sighting = Sighting.parse(seen.sighting);
    looked.seen = { sighting, fingerprint: fingerprintOf(sighting) };
    if (looked.seen.fingerprint !== one.expected) return looked;
    for (const action of one.actions) looked.results.push(await act(action, seen, context));
    return looked;
  } catch (error) {
    if (error instanceof JobParked || context.signal.aborted) throw error;
    return { ...looked, problem: messageOf(error) };
  }
}

async function see({ kind, number, activity }: Look, { job, following }: LookContext): Promise<Seen | null> {
  if (kind === 'issue') {
    const sighting = await following.issue(number, job.intake_label);
    return sighting && { number, sighting, pull: null };
  }
  const pull = await following.pull(number);
  if (pull === null) return null;
  const read = activity && pull.state === 'open' ? await following.activity(pull, job.bots) : null;
  return { number, sighting: { ...PullHeader.parse(pull), kind, activity: read }, pull };
}

function fingerprintOf(sighting: Sighting): string {
  const text = JSON.stringify(sighting, (name, value: unknown) => (NOT_FINGERPRINTED.has(name) ? undefined : value));
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
