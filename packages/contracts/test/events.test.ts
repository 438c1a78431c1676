import { RELEASES } from '../../../test/released/releases';
import { Config, EVENTS, FACTS, fromCloudEvent, project, ROLES, RunOptions, Settings, toCloudEvent } from '../src';
import { RunSummary } from '../src/published';

const readers = await Promise.all(RELEASES.map((release) => release.eventReader()));
const moment = { run_id: 'r', sequence: 1, time: '2026-01-01T00:00:00.000Z', actor: 'api' };

const agent = { use: 'pi', model: 'a/b' };
const settings = {
  agents: Object.fromEntries(ROLES.map((role) => [role, agent])),
  limits: Config.parse({}).limits,
  autonomy: 'medium',
  confinement: { sandbox: 'auto', pass_env: [], mounts: [] },
  forges: [],
};
const summary = {
  id: 'r',
  repo: 'cart',
  state: 'completed',
  result: null,
  children: [],
  title: 'T',
  created_at: moment.time,
  cost: { tokens: 0, usd: 0 },
};
const resumed = (changed) => ({ settings: { ...settings, ...changed }, budget_usd: null, note: null, from: null });
const queued = (kind) => ({ job_id: 'j', label: 'l', kind, key: 'k', at: null });
const revised = (wishes) => ({
  path: 'features.json',
  features: [],
  wishes,
  assignment: {
    kind: 'plan',
    text: '',
    identity: { kind: 'plan', path: 'p', problem_id: null },
    plan: null,
    criteria: [],
  },
});
const created = (workflow) => ({
  assignment: revised({}).assignment,
  repo: { name: 'cart', location: '/cart', checkout: false, remote: null },
  options: RunOptions.parse({}),
  workflow,
  settings,
});

/** What a later engine might record, the field that version 1 cannot hold, and what its subscribers see. */
const LATER = [
  [
    'a role',
    'run.resumed',
    resumed({ agents: { ...settings.agents, tester: agent } }),
    'settings',
    { settings: { agents: { coder: agent } } },
  ],
  [
    'a limit',
    'run.resumed',
    resumed({ limits: { ...settings.limits, flake_runs: 2 } }),
    'settings',
    { settings: { limits: { test_rounds: 3 } } },
  ],
  [
    'an agent program',
    'run.resumed',
    resumed({ agents: { ...settings.agents, coder: { use: 'later', effort: 3 } } }),
    'settings',
    { settings: { agents: { coder: { use: 'command' } } } },
  ],
  [
    'a type of forge',
    'run.resumed',
    resumed({ forges: [{ type: 'later', url: 'https://git.example.com' }] }),
    'settings',
    { settings: { forges: [{ type: 'gitea', url: 'https://git.example.com' }] } },
  ],
  [
    "a role in a queue's models",
    'queue.revised',
    revised({ models: { tester: 'x', coder: 'y' } }),
    'wishes',
    { wishes: { models: { coder: 'y' } } },
  ],
  [
    'a built-in step',
    'run.created',
    created({ name: 'w', steps: ['code', 'mutate'] }),
    'workflow',
    { workflow: { steps: ['code', { run: { name: 'mutate', command: 'mutate' } }] } },
  ],
  ['a kind of job', 'job.queued', queued('mutate'), 'kind', { kind: 'run-step' }],
  [
    'a state',
    'run.transitioned',
    { from: 'coding', to: 'mutating', step: 's', reason: 'r' },
    'to',
    { from: 'coding', to: 'pending' },
  ],
  [
    "a child's state",
    'run.completed',
    { summary: { ...summary, children: [{ ...summary, state: 'mutating' }] } },
    'summary',
    { summary: { state: 'completed', children: [{ state: 'pending' }] } },
  ],
];

describe.each(LATER)('when the engine gains %s', (_, name, data, field, seen) => {
  test('released subscribers read the projection, though not the fact', () => {
    for (const reader of readers) {
      expect(reader.fromCloudEvent(toCloudEvent(project({ ...moment, name, data }))).data).toMatchObject(seen);
    }
    expect(() => readers[0].fromCloudEvent(toCloudEvent({ ...moment, name, data }))).toThrow();
  });

  test('the true value is published beside it', () => {
    expect(fromCloudEvent(toCloudEvent(project({ ...moment, name, data }))).data.exact).toEqual({
      [field]: data[field],
    });
  });

  test("today's exported schemas pass it through", () => {
    expect(EVENTS[name].parse(data)).toEqual(data);
  });
});

test('a fact that fits is published as it is', () => {
  const fact = { ...moment, name: 'run.completed', data: { summary: { ...summary, children: [summary] } } };
  expect(project(fact)).toEqual(fact);
});

test('the exported schemas pass unknown keys and values, and still refuse the wrong type', () => {
  const later = {
    ...summary,
    state: 'merging',
    owner: 'ana',
    children: [{ ...summary, cost: { tokens: 1, usd: 1, eur: 1 } }],
  };
  expect(RunSummary.parse(later)).toEqual(later);
  expect(RunSummary.safeParse({ ...summary, state: 7 }).success).toBe(false);
  expect(EVENTS['job.queued'].safeParse({ ...queued('code'), key: undefined }).success).toBe(false);
  expect(FACTS['job.queued'].safeParse({ ...queued('mutate'), purpose: { type: 'plan' } }).success).toBe(false);
});

test('the exported schemas pass a later next action, and still check one that they know', () => {
  const parse = (next_action) => RunSummary.safeParse({ ...summary, next_action }).data?.next_action;
  expect(parse({ type: 'merge', run_id: 'r' })).toEqual({ type: 'merge', run_id: 'r' });
  expect(parse({ type: 'resume', run_id: 'r', why: 'x' })).toEqual({ type: 'resume', run_id: 'r', why: 'x' });
  expect(parse({ type: 'resume', run_id: 7 })).toBeUndefined();
});

test("a job's purpose is published only as its key", () => {
  const data = { ...queued('plan'), purpose: { type: 'plan' } };
  expect(project({ ...moment, name: 'job.queued', data }).data).toEqual(queued('plan'));
});

test("stored settings that lack a role give it the coder's agent, without its prompt", () => {
  const agents = { ...settings.agents, coder: { use: 'claude', prompt: 'coder.md' } };
  delete agents.scout;
  expect(Settings.parse({ ...settings, agents }).agents).toEqual({ ...agents, scout: { use: 'claude' } });
});
