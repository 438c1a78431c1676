// Version 1 stored only the key of an open job. This is the inverse of `jobKey`, and the only code that parses a key.
import { JobPurpose } from '@slipway/contracts';

const SHA = '[0-9a-f]{7,64}';
const HEAD = `(?<head>${SHA})`;

/** The first pattern that fits gives the purpose. Its named groups are the purpose's fields. */
const PATTERNS: [JobPurpose['type'], string][] = [
  ['inspect', 'inspect'],
  ['adopt-folder-work', `adopt:(?<commit>${SHA}):(?<base>${SHA})`],
  ['adopt', 'adopt:(?<ref>.*)'],
  ['check-folder-base', `lineage:(?<work_base>${SHA})`],
  ['merge-feature', `stack:merge (?<commit>${SHA}):${HEAD}`],
  ['resolve-feature', `stack:resolve conflicts:${HEAD}`],
  ['plan', 'plan'],
  ['review-plan', 'review-plan'],
  ['code-task', 'code::(?<task_id>.*)'],
  ['integrate-task', `integrate:(?<commit>${SHA}):(?<task_id>.*)`],
  ['resolve-task', `resolve:(?<commit>${SHA}):(?<task_id>.*)`],
  ['own-step', `step:(?<name>.*):${HEAD}`],
  ['survey', `survey:${HEAD}(?<candidate>:candidate)?`],
  ['verify', `verify:${HEAD}(?<providers>(?::${SHA})*)`],
  ['review', `review:${HEAD}:(?<lens>\\w+):(?<part>\\d+)/(?<parts>\\d+):(?<part_bytes>\\d+)`],
  ['check-criteria', `check criteria:${HEAD}`],
  ['adjudicate', `adjudicate:${HEAD}`],
  ['fix', `fix:${HEAD}:(?<findings>.*)`],
  ['prepare', `prepare:${HEAD}`],
  ['resolve-update', `update:${HEAD}`],
  ['publish', `publish:${HEAD}`],
  ['link', 'link:(?<child>.*)'],
];

export function purposeOfKey(key: string): JobPurpose {
  for (const [type, pattern] of PATTERNS) {
    const match = new RegExp(`^${pattern}$`, 's').exec(key);
    if (!match) continue;
    const fields = match.groups ?? {};
    // The schema drops the fields that this type of purpose does not have.
    return JobPurpose.parse({
      ...fields,
      type,
      makes_candidate: fields.candidate !== undefined,
      providers: fields.providers?.split(':').filter(Boolean),
      findings: fields.findings?.split(','),
      part: Number(fields.part),
      parts: Number(fields.parts),
      part_bytes: Number(fields.part_bytes),
    });
  }
  throw new Error(`The job key "${key}" is none that format version 1 has.`);
}
