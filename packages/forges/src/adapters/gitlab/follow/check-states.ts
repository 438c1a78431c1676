import type { CheckState } from '@slipway/contracts';

/** The failures that a change to the repository can cause. The many others are about runners, rights and quotas. */
const FAULTS_OF_THE_CODE = new Set([
  'script_failure',
  'unknown_failure',
  // The job ran for longer than it may, as a test that hangs does.
  'job_execution_timeout',
  'server_timeout_running',
  'trace_size_exceeded',
  'rules_parse_failure',
  'invalid_bridge_trigger',
  'downstream_pipeline_creation_failed',
  'pipeline_loop_detected',
  'reached_max_descendant_pipelines_depth',
]);

interface Outcome {
  status: string;
  allow_failure?: boolean | null;
  failure_reason?: string;
}

/** Of a job, an external status or a pipeline. Null for what does not run, and need not. */
export function stateOf({ status, allow_failure, failure_reason }: Outcome): CheckState | null {
  switch (status) {
    case 'success':
      return 'passed';
    case 'skipped':
      return null;
    case 'manual':
      return allow_failure ? null : 'pending';
    case 'canceled':
      return allow_failure ? 'passed' : 'broken';
    case 'failed':
      if (allow_failure) return 'passed';
      return !failure_reason || FAULTS_OF_THE_CODE.has(failure_reason) ? 'failed' : 'broken';
    default:
      return 'pending';
  }
}
