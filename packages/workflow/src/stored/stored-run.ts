// A run's state as it is stored, and as any release has stored it.
import {
  FORMAT_VERSION,
  readableVersion,
  RunSummary,
  upgrade,
  type Upgrades,
  withNextAction,
} from '@slipway/contracts';
import * as z from 'zod';
import { Run } from '../run';
import { upgradeFromVersion1 } from './version-1';
import { version1Fields } from './version-1-fields';

const Fields = z.record(z.string(), z.unknown());

const RUN_UPGRADES: Upgrades<z.infer<typeof Fields>> = { 1: upgradeFromVersion1 };

/** Throws NewerFormat for the state of a newer Slipway, and another error for a state that is damaged. */
export function readStoredRun(id: string, json: unknown): Run {
  const stated = readableVersion(json, `The state of run ${id}`);
  const fields = Fields.parse(json);
  // Unreleased builds wrote the number 2 on states that have the shape of version 1, which has no `kind`.
  const version = 'kind' in fields ? stated : 1;
  return Run.parse({ ...upgrade(fields, version, RUN_UPGRADES), version: FORMAT_VERSION });
}

export function toStoredRun(run: Run): object {
  return { ...run, ...version1Fields(run) };
}

/** A summary that was stored beside a run's state, for lists. */
export function readStoredSummary(json: unknown): RunSummary {
  return withNextAction(RunSummary.parse(json));
}
