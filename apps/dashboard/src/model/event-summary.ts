import type { RunEvent } from '@slipway/contracts';

/** The fields that best describe an event, where it has them. */
const SUMMARY_FIELDS = [
  'label',
  'name',
  'task_id',
  'title',
  'gate',
  'lens',
  'verdict',
  'to',
  'branch',
  'choice',
  'reason',
  'message',
  'note',
  'risk',
  'text',
];

/** One line for any event, also one of a type that is added later. */
export function summaryOf({ data }: RunEvent): string {
  const fields: Record<string, unknown> = data;
  return SUMMARY_FIELDS.flatMap((key) =>
    typeof fields[key] === 'string' && fields[key] !== '' ? [fields[key]] : [],
  ).join(' · ');
}
