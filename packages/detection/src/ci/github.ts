// The workflows of GitHub Actions, which Gitea and Forgejo share.
import { posix } from 'node:path';
import * as z from 'zod';
import { type Folder, Table, tableAt, Text, Texts, TextTable } from '../repository';
import { combinationsOf, type Context, entriesOf, holds, interpolate } from './expressions';
import { actionName, checkLabel, commandOfAction } from './github-actions';
import { type CiJob, type CiStep, NEEDS_SECRET, NEEDS_SERVICE, NEEDS_VALUE } from './types';

const Common = z.object({ if: Text, 'continue-on-error': Text, env: TextTable, uses: Text, with: TextTable });
const Step = Common.extend({ name: Text, run: Text, shell: Text, 'working-directory': Text });
const Steps = z.array(Step).catch([]);
const Job = Common.extend({
  environment: z.unknown().optional(),
  'runs-on': Texts,
  strategy: Table,
  services: Table,
  defaults: Table,
  steps: Steps,
});
const Workflow = z.object({ on: z.unknown(), env: TextTable, defaults: Table, jobs: Table });
type Workflow = z.infer<typeof Workflow>;

const WORKFLOW_FILE = /^\.(github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$/;
const SECRET = /\bsecrets\b|github\.token/;
const MAX_DEPTH = 3;

/** What holds for a change with no label, on Linux, while all goes well. */
const KNOWN_VALUES = Object.entries({
  'github.ref_type': 'branch',
  'github.workspace': '.',
  'github.event.label.name': '',
  'github.event.pull_request.labels.*.name': '',
  'runner.os': 'Linux',
  'failure()': 'false',
  "startsWith(github.ref, 'refs/tags')": 'false',
  "startsWith(github.ref, 'refs/tags/')": 'false',
  "startsWith(github.ref, 'refs/tags/v')": 'false',
});

/** What a step is read in. */
interface Scope {
  root: Folder;
  context: Context;
  env: Record<string, string>;
  dir: string;
  /** How many workflows and actions of the repository have called each other to get here. */
  depth: number;
}

/** The events with which a change meets the workflow: not a tag, a schedule, a label or a button. */
function eventsOf({ on }: Workflow): string[] {
  const triggers = typeof on === 'string' || Array.isArray(on) ? Texts.parse(on) : Object.keys(Table.parse(on));
  const types = Texts.parse(tableAt(on, 'pull_request').types);
  const push = tableAt(on, 'push');
  const events = {
    pull_request: types.length === 0 || types.some((type) => /^(opened|synchronize)$/.test(type)),
    push: !('tags' in push) || 'branches' in push || 'branches-ignore' in push,
    merge_group: true,
  };
  return Object.entries(events).flatMap(([event, forChanges]) => (forChanges && triggers.includes(event) ? event : []));
}

export async function readGitHubJobs(root: Folder): Promise<CiJob[]> {
  const jobs = root
    .files()
    .filter((file) => WORKFLOW_FILE.test(file))
    .map(async (file) => {
      const workflow = Workflow.safeParse(await root.data(file)).data;
      if (!workflow) return [];
      const contexts = eventsOf(workflow).map((event) => new Map([...KNOWN_VALUES, ['github.event_name', event]]));
      return Promise.all(contexts.map((context) => jobsOf(workflow, { root, context, env: {}, dir: '.', depth: 0 })));
    });
  return (await Promise.all(jobs)).flat(2);
}

/** A step that may fail decides nothing. */
function counts(step: z.infer<typeof Common>, { context }: Scope): boolean {
  return holds(step.if || 'true', context) !== false && holds(step['continue-on-error'] || 'false', context) !== true;
}

function withValues(scope: Scope, prefix: 'env' | 'inputs', written: Record<string, string>): Scope {
  const values = Object.entries(written).map(([name, value]) => [name, interpolate(value, scope.context)] as const);
  const context = new Map([...scope.context, ...values.map(([name, value]) => [`${prefix}.${name}`, value] as const)]);
  return { ...scope, context, env: prefix === 'env' ? { ...scope.env, ...Object.fromEntries(values) } : scope.env };
}

function withInputs(scope: Scope, declared: Record<string, unknown>, given: Record<string, string>): Scope {
  const defaults = Object.keys(declared).map((name) => [name, Text.parse(tableAt(declared, name).default)] as const);
  return { ...withValues(scope, 'inputs', { ...Object.fromEntries(defaults), ...given }), depth: scope.depth + 1 };
}

async function jobsOf(workflow: Workflow, outer: Scope): Promise<CiJob[]> {
  const jobs = Object.values(workflow.jobs).flatMap((value) => Job.safeParse(value).data ?? []);
  const found = jobs.flatMap((job) => {
    const { matrix } = job.strategy;
    const combinations =
      typeof matrix === 'string' ? [[]] : combinationsOf(Table.parse(matrix)).map((one) => entriesOf('matrix', one));
    const dir = Text.parse(
      tableAt(job.defaults, 'run')['working-directory'] ?? tableAt(workflow.defaults, 'run')['working-directory'],
    );
    return combinations.map((entries) => {
      const scope = withValues(
        { ...outer, dir, context: new Map([...outer.context, ...entries]) },
        'env',
        workflow.env,
      );
      return readJob(job, withValues(scope, 'env', job.env));
    });
  });
  return (await Promise.all(found)).flat();
}

async function readJob(job: z.infer<typeof Job>, scope: Scope): Promise<CiJob[]> {
  // A job with an environment deploys to it.
  if (!counts(job, scope) || job.environment !== undefined) return [];
  if (job.uses.startsWith('./')) {
    const called = Workflow.safeParse(await scope.root.data(job.uses)).data;
    if (!called || scope.depth >= MAX_DEPTH) return [];
    return jobsOf(called, withInputs(scope, tableAt(called.on, 'workflow_call', 'inputs'), job.with));
  }
  if (job.uses) return [{ steps: namedCheck(job.uses, 'a workflow of another repository') }];

  const checkouts = job.steps.filter(({ uses }) => actionName(uses) === 'actions/checkout').map((step) => step.with);
  // A job that puts another repository at the top tests that one.
  if (checkouts.some(({ repository, path }) => repository && !path && !repository.includes('github.'))) return [];
  const paths = checkouts.filter(({ repository }) => !repository).map(({ path = '.' }) => path);
  const top = interpolate(paths.includes('.') ? '.' : (paths[0] ?? '.'), scope.context);
  const isOtherSystem = /windows|macos/i.test(interpolate(job['runs-on'].join(), scope.context));
  // What a matrix does on another system, it does on Linux too.
  if (isOtherSystem && job['runs-on'].join().includes('matrix')) return [];

  const steps = (await stepsOf(job.steps, scope)).map((step) => ({
    ...step,
    dir: posix.relative(top, step.dir) || '.',
    obstacle: isOtherSystem ? 'it is for Windows or macOS' : step.obstacle,
  }));
  const hasSecret = Object.values(scope.env).some((value) => SECRET.test(value));
  const testObstacle = Object.keys(job.services).length > 0 ? NEEDS_SERVICE : hasSecret ? NEEDS_SECRET : undefined;
  const hasGraalVm = job.steps.some(({ uses }) => actionName(uses) === 'graalvm/setup-graalvm');
  return [{ steps, testObstacle: testObstacle ?? (hasGraalVm ? 'it needs GraalVM' : undefined) }];
}

function namedCheck(uses: string, obstacle: string): CiStep[] {
  const label = checkLabel(actionName(uses));
  return label === null ? [] : [{ label, script: null, dir: '.', env: {}, obstacle }];
}

async function stepsOf(steps: z.infer<typeof Steps>, outer: Scope): Promise<CiStep[]> {
  const found = steps.map(async (step, index): Promise<CiStep[]> => {
    const scope = withValues(outer, 'env', step.env);
    if (!counts(step, scope) || /^(python|node)/.test(step.shell)) return [];
    if (step.uses.startsWith('./')) {
      const action = scope.root.at(step.uses);
      const data = scope.depth < MAX_DEPTH ? await action.data(action.find('action.yml') ?? 'action.yaml') : null;
      const inner = withInputs({ ...scope, dir: '.' }, tableAt(data, 'inputs'), step.with);
      return stepsOf(Steps.parse(tableAt(data, 'runs').steps), inner);
    }
    const script = step.uses ? commandOfAction(step.uses, step.with) : step.run;
    if (script === undefined) return namedCheck(step.uses, 'an action');

    const dir = step.uses ? (step.with['working-directory'] ?? '.') : step['working-directory'] || scope.dir;
    const own = Object.keys(step.env)
      .map((name) => scope.env[name])
      .join('\n');
    const hasArtifact = steps.slice(0, index).some(({ uses }) => actionName(uses) === 'actions/download-artifact');
    const otherwise = own.includes('${{') ? NEEDS_VALUE : hasArtifact ? 'it needs what another job built' : undefined;
    const obstacle = SECRET.test(own) ? NEEDS_SECRET : otherwise;
    const [filled = '', filledDir = ''] = [script, dir].map((text) => interpolate(text, scope.context));
    return [{ label: step.name, written: script, script: filled, dir: filledDir || '.', env: scope.env, obstacle }];
  });
  return (await Promise.all(found)).flat();
}
