import { type PullFact, type RunEvent, shortSha } from '@slipway/contracts';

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

function pullSummaryOf({ name, data }: RunEvent | PullFact): string | null {
  switch (name) {
    case 'pull.opened':
    case 'pull.closed':
      return data.url;
    case 'pull.checked':
      return `${shortSha(data.head)} · ${data.passed ? 'passed' : `failed: ${data.failed.join(', ')}`}`;
    case 'pull.commented':
      return `by ${data.by}`;
    case 'pull.conflicted':
      return `${shortSha(data.head)} · ${data.files.join(', ')}`;
    case 'pull.revised':
      return `${shortSha(data.head)} · run ${data.run_id}`;
    case 'pull.merged':
      return `${shortSha(data.head)} · ${data.tested ? 'tested and approved' : 'not tested by Slipway'}`;
    default:
      return null;
  }
}

/** One line for any event, also one of a type that is added later. */
export function summaryOf(event: RunEvent): string {
  const fields: Record<string, unknown> = event.data;
  const telling = SUMMARY_FIELDS.map((key) => fields[key]).filter((value) => typeof value === 'string' && value !== '');
  return pullSummaryOf(event) ?? telling.join(' · ');
}
