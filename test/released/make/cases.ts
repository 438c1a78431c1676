// The runs that a release is stopped with. Each has a repository of its own name, unless its request names another.
import type { RunRequest, RunState } from '@slipway/contracts';
import type { AgentRequest, AgentScript } from '@slipway/testkit';
import { feature } from '../../support/queue';
import { APPROVE, generalLens, inTurn, reject } from '../../support/sample';
import type { StoredRun } from '../stored';
import { GIT_URL } from '../environment';
import type { RoleScripts } from '../work';

/**
 * When a job that is held goes on, which decides what is stored of it:
 * - `queued`: once the workers take no more jobs, so the run's next job stays in its queue;
 * - `reported`: once the coordinator is gone, so its result stays in the stream;
 * - `claimed`: never, so its lease stays with a dead worker.
 */
export type Hold = 'queued' | 'reported' | 'claimed';

export interface Case extends Pick<StoredRun, 'name' | 'steer'> {
  /** The state in which it is stored. */
  state: RunState;
  request?: Partial<RunRequest>;
  /** Agents that differ from the honest ones. */
  scripts?: Partial<RoleScripts>;
  /** Holds the first agent's job that this is true of, and all that follow it. */
  at?: (request: AgentRequest) => boolean;
  /** Holds the push, in this hook of the repository. */
  hook?: 'pre-receive' | 'post-receive';
  hold?: Hold;
  /** Given once the job is held. */
  command?: 'pause' | 'cancel';
  /** It is submitted when no worker takes jobs any more, or later still, when NATS is away. */
  late?: 'no workers' | 'no bus';
  /** Its coder meets a usage limit. */
  limited?: true;
}

const as = (role: AgentRequest['role']) => (request: AgentRequest) => request.role === role;
const rejectsOnce = (): { reviewer: AgentScript } => ({
  reviewer: generalLens(inTurn(reject({ file: 'src/one.js' }), APPROVE)),
});
const RESUME = { command: 'resume', body: {} };

function reviewAfterFix(): (request: AgentRequest) => boolean {
  let fixed = false;
  return ({ role }) => (fixed ||= role === 'fixer') && role === 'reviewer';
}

/** Its test command first calls the scripted agents as a scout, so that its verification can be held. */
function heldInTests(name: string, hold: Hold): Case {
  const body = `JSON.stringify({ role: 'scout', repo: '${name}' })`;
  const call = `fetch(process.env.SCRIPTED_AGENT_URL, { method: 'POST', body: ${body} })`;
  const verify = `node -e "${call}" && node run-tests.js`;
  return { name, state: 'qa_review', request: { verify }, at: as('scout'), hold };
}

function plannerOf(tasks: object[]): { planner: AgentScript } {
  return { planner: () => ({ envelope: { title: 'Add functions', design: 'Each is in a file of its own.', tasks } }) };
}

const taskOf = (id: string, name: string, more = {}) => ({
  id,
  title: `Add ${name}`,
  description: `Build <${name}>.`,
  ...more,
});

const OWN_WORKFLOW = `name: documented
steps:
  - plan
  - review-plan
  - code
  - agent: { name: docs, role: documenter, prompt: 'Document this change: {{changes}}', writes: ['docs/**'] }
  - run: { name: list, command: ls docs }
  - accept
  - deliver
`;
const ownWorkflow = { workflow: { file: 'documented.yml', text: OWN_WORKFLOW } };
const planned = { workflow: 'feature' };
const features = [feature('one'), feature('two', ['one']), feature('three', ['two'])];

const AT_REST: Case[] = [
  { name: 'completed', state: 'completed', scripts: rejectsOnce() },
  { name: 'scouted', state: 'completed', request: { workflow: 'scout', input: 'Where are sums made?' } },
  { name: 'failed', state: 'failed', scripts: { coder: () => ({ envelope: { summary: 'There is nothing to do.' } }) } },
  { name: 'cancelled', state: 'cancelled', at: as('coder'), hold: 'claimed', command: 'cancel' },
  {
    name: 'waiting',
    state: 'waiting',
    request: { ...planned, approve_plan: true },
    steer: { command: 'approve', body: {} },
  },
  {
    name: 'paused',
    state: 'paused',
    scripts: rejectsOnce(),
    at: reviewAfterFix(),
    hold: 'claimed',
    command: 'pause',
    steer: RESUME,
  },
  {
    name: 'needs-review',
    state: 'needs_human_review',
    scripts: { ...rejectsOnce(), fixer: () => ({ envelope: { summary: 'I see nothing to fix.' } }) },
    steer: { command: 'resume', body: { waive: ['F1'] } },
  },
  { name: 'parked', state: 'parked', limited: true },
];

const IN_FLIGHT: Case[] = [
  { name: 'inspect-queued', state: 'pending', request: planned, late: 'no workers' },
  { name: 'inspect-unsent', state: 'pending', late: 'no bus' },
  { name: 'plan-reported', state: 'planning', request: planned, at: as('planner'), hold: 'reported' },
  {
    name: 'plan-review-claimed',
    state: 'plan_review',
    request: ownWorkflow,
    at: as('plan-reviewer'),
    hold: 'claimed',
  },
  { name: 'code-queued', state: 'coding', request: planned, at: as('planner'), hold: 'queued' },
  { name: 'code-reported', state: 'coding', at: as('coder'), hold: 'reported' },
  {
    name: 'second-task-claimed',
    state: 'coding',
    request: planned,
    scripts: plannerOf([taskOf('1', 'one'), taskOf('2', 'two')]),
    at: ({ task }) => task?.id === '2',
    hold: 'claimed',
  },
  { name: 'step-reported', state: 'coding', request: ownWorkflow, at: as('documenter'), hold: 'reported' },
  { name: 'survey-queued', state: 'qa_review', at: as('coder'), hold: 'queued' },
  heldInTests('verify-claimed', 'claimed'),
  heldInTests('verify-reported', 'reported'),
  { name: 'review-claimed', state: 'qa_review', at: as('reviewer'), hold: 'claimed' },
  { name: 'review-reported', state: 'qa_review', scripts: rejectsOnce(), at: reviewAfterFix(), hold: 'reported' },
  { name: 'fix-reported', state: 'qa_fix', scripts: rejectsOnce(), at: as('fixer'), hold: 'reported' },
  { name: 'prepare-queued', state: 'delivering', scripts: rejectsOnce(), at: reviewAfterFix(), hold: 'queued' },
  { name: 'push-claimed', state: 'delivering', scripts: rejectsOnce(), hook: 'pre-receive', hold: 'claimed' },
  { name: 'pushed-claimed', state: 'delivering', scripts: rejectsOnce(), hook: 'post-receive', hold: 'claimed' },
  { name: 'pushed-reported', state: 'delivering', hook: 'post-receive', hold: 'reported' },
];

const PARENTS: Case[] = [
  {
    // The library is ready, the shop is being coded, and the till waits for the shop.
    name: 'library',
    state: 'coding',
    request: { ...planned, repos: ['library', 'shop', 'till'].map((name) => `${GIT_URL}/${name}.git`) },
    scripts: plannerOf([
      taskOf('1', 'one', { repo: 'library', depends_on: [] }),
      taskOf('2', 'two', { repo: 'shop', depends_on: ['1'] }),
      taskOf('3', 'three', { repo: 'till', depends_on: ['2'] }),
    ]),
    at: ({ role, repo }) => role === 'coder' && repo === 'shop',
    hold: 'claimed',
  },
  {
    name: 'queue',
    state: 'coding',
    request: { input: JSON.stringify({ features }), queue: { path: 'features.json', wishes: {} } },
    at: ({ role, task }) => role === 'coder' && task?.title === 'Add two',
    hold: 'reported',
  },
];

/** One repository. The first two are one input, which a release that tells spellings apart delivers twice. */
const SPELLINGS: Case[] = [
  { name: 'cart', state: 'completed', request: { repo: `${GIT_URL}/cart` } },
  { name: 'cart.git', state: 'completed', request: { repo: `${GIT_URL}/cart.git` } },
  {
    name: 'cart/',
    state: 'waiting',
    request: { ...planned, repo: `${GIT_URL}/cart/`, input: 'Build <two>.', approve_plan: true },
    steer: { command: 'answer', body: { choice: 'approve' } },
  },
];

export const CASES = [...AT_REST, ...IN_FLIGHT, ...PARENTS, ...SPELLINGS];
