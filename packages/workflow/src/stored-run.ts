// Reads a run's state as any release stored it.
import { FORMAT_VERSION, readableVersion, upgrade, type Upgrades } from '@slipway/contracts';
import * as z from 'zod';
import { Run } from './run';

const Fields = z.record(z.string(), z.unknown());

const RUN_UPGRADES: Upgrades<z.infer<typeof Fields>> = {
  // Version 2 only added fields, and their defaults say what version 1 meant.
  1: (run) => run,
};

/** Throws NewerFormat for the state of a newer Slipway, and a ZodError for one that is damaged. */
export function readStoredRun(id: string, json: unknown): Run {
  const version = readableVersion(json, `The state of run ${id}`);
  return Run.parse({ ...upgrade(Fields.parse(json), version, RUN_UPGRADES), version: FORMAT_VERSION });
}
