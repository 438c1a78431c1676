// Jobs and results that an older Slipway left in the database or in a stream.
import type { JobMessage } from '../messages';
import type { JobReport } from '../outcome';
import { upgrade, type Upgrades } from '../versions';

/** Version 2 only added fields, and their defaults say what version 1 meant. */
const JOB_UPGRADES: Upgrades<Pick<JobMessage, 'kind' | 'input'>> = {
  1: (job) => job,
};

const REPORT_UPGRADES: Upgrades<{ kind: string; report: JobReport }> = {
  1: (result) => result,
};

export function upgradeJob({ kind, input, version }: JobMessage): Pick<JobMessage, 'kind' | 'input'> {
  return upgrade({ kind, input }, version, JOB_UPGRADES);
}

/** `kind` is that of the job which the report answers. */
export function upgradeReport(kind: string, report: JobReport, version: number): JobReport {
  return upgrade({ kind, report }, version, REPORT_UPGRADES).report;
}
