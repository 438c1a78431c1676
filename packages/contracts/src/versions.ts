// The version of what Slipway stores and queues: a run's state, a job and a job's result.
import * as z from 'zod';

/** Once it is released, any change to those shapes needs the next number, and a step in each list of `Upgrades`. */
export const FORMAT_VERSION = 2;

/** Version 1 wrote no number. */
export const Version = z.int().min(1).default(1);

const Versioned = z.object({ version: Version });

/** The data is sound, but only a newer service may act on it. It must be left as it is for that service. */
export class NewerFormat extends Error {
  override readonly name: string = 'NewerFormat';

  constructor(what: string, version: number) {
    const why = `${what} has format version ${version}, and this service knows only up to ${FORMAT_VERSION}`;
    super(`${why}; try again once every service runs the newer Slipway.`);
  }
}

/**
 * The `version` field of parsed JSON. Throws NewerFormat, before a schema can reject the rest or strip fields from it.
 */
export function readableVersion(json: unknown, what: string): number {
  const version = Versioned.safeParse(json).data?.version ?? 1;
  if (version > FORMAT_VERSION) throw new NewerFormat(what, version);
  return version;
}

/** For each older version, the step that turns its data into that of the next. */
export type Upgrades<Data> = Readonly<Record<number, (data: Data) => Data>>;

/** Brings data of the version `from` up to FORMAT_VERSION. The caller parses it afterwards. */
export function upgrade<Data>(data: Data, from: number, steps: Upgrades<Data>): Data {
  let upgraded = data;
  for (let version = from; version < FORMAT_VERSION; version++) {
    const step = steps[version];
    if (!step) throw new Error(`There is no step that upgrades format version ${version}.`);
    upgraded = step(upgraded);
  }
  return upgraded;
}
