// What a verifier says beyond the criteria, in whichever shape it chose.
import { type Assessment, Dimension, type VerifierEnvelope } from '@slipway/contracts';
import * as z from 'zod';

const Fields = z.record(z.string(), z.unknown());
const NOTHING = /^(false|no|none|null|n\/a|ok|pass(ed)?|no (findings|issues)( found)?|-)?\.?$/i;
const FAILED = /^(fail(ed|s|ure)?|false)\b/i;
const PASSED = /^(pass(ed|es)?|ok|true|skip(ped)?|n\/a)\b/i;

const fieldsOf = (value: unknown): Record<string, unknown> => Fields.safeParse(value).data ?? {};
const wordOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : '';

function textOf(value: unknown): string {
  const { title, text, message, description, detail, reason, finding, evidence } = fieldsOf(value);
  return [value, title, text, message, description, detail, reason, finding, evidence]
    .map(wordOf)
    .filter(Boolean)
    .join(': ');
}

/** A finding's own `blocking` or `severity` decides. With neither, it blocks unless its dimension passed. */
function blocks(finding: unknown, status: string): boolean {
  const { blocking, severity } = fieldsOf(finding);
  if (wordOf(blocking) !== '') return /^(true|yes)$/i.test(wordOf(blocking));
  if (wordOf(severity) !== '') return !/^(minor|low|info|nit|note|suggestion)/i.test(wordOf(severity));
  return !PASSED.test(status);
}

function findingsIn(name: string, said: unknown, explained: boolean): Assessment['findings'] {
  // A finding under a dimension that the verifier made up still counts, as one of correctness.
  const dimension = Dimension.safeParse(name).data ?? 'correctness';
  const fields = fieldsOf(said);
  const status = wordOf(fields.status ?? fields.result ?? said);
  const bare = /^\w*$/.test(wordOf(said)) && wordOf(said) !== '';
  const listed = bare ? [] : [fields.findings ?? fields.issues ?? said].flat();
  const texts = listed
    .filter((finding) => blocks(finding, status))
    .map(textOf)
    .filter((text) => !NOTHING.test(text));
  const unexplained = listed.every((finding) => NOTHING.test(textOf(finding))) && FAILED.test(status) && !explained;
  return (unexplained ? [`The verifier failed the ${name} dimension, and gave no finding.`] : texts).map((text) => ({
    dimension,
    text,
  }));
}

function contractFault({ contract_failed, summary }: VerifierEnvelope): string | null {
  const { failed } = fieldsOf(contract_failed);
  const said = [contract_failed].flat().map(textOf).join(' ') || wordOf(failed);
  if (NOTHING.test(said) || failed === false) return null;
  return /^(true|yes)$/i.test(said) ? summary.trim() || 'The verifier found that the contract cannot be met.' : said;
}

export function assessmentOf(report: VerifierEnvelope): Assessment {
  const { dimensions, criteria } = report;
  const entries = Array.isArray(dimensions)
    ? dimensions.map((entry: unknown) => [wordOf(fieldsOf(entry).dimension ?? fieldsOf(entry).name), entry] as const)
    : Object.entries(fieldsOf(dimensions));
  const explained = criteria.some(({ result }) => result === 'FAIL');
  return {
    findings: entries.flatMap(([name, said]) => findingsIn(name, said, explained)),
    contract_failed: contractFault(report),
  };
}
