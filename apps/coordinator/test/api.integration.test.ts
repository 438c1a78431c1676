import { BadInput, JobFailed, Problem, RunDetail, Submission } from '@slipway/contracts';
import { configWith, gated, REPO, until, useCluster } from './support/cluster';
import { HANDLERS, inspection } from './support/jobs';

const cluster = useCluster();

async function problemOf(answer) {
  const response = await answer;
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  const problem = Problem.parse(await response.json());
  expect(problem.status).toBe(response.status);
  return `${problem.status} ${problem.detail}`;
}

test('no request gets a delivery out of the replay agent, or the real change to another agent', async () => {
  const api = await cluster.coordinator();
  const [base, reference] = ['b'.repeat(40), { type: 'commit', commit: 'c'.repeat(40) }];
  const replay = { base, agent: 'replay', evaluation: { id: 'e', stage: 'solve', reference } };
  const ordinary = await api.submit();
  const grade = { id: 'e', stage: 'grade', reference, expected: { fail_to_pass: [], always_failing: [] } };
  const refused = {
    'for the eval command alone': { agent: 'replay' },
    'delivers nothing': { ...replay, push: true },
    'no other agent may be given it': { ...replay, agent: 'pi' },
    'only codes and approves': { ...replay, workflow: 'feature' },
    'does not code and accept': { ...replay, workflow: 'review' },
    'give that as base': { ...replay, base: undefined },
    'was not given this task to solve': { ...replay, evaluation: { ...grade, run: ordinary.id } },
  };
  for (const [detail, request] of Object.entries(refused))
    expect(await api.submit(request)).toMatchObject({ status: 400, detail: expect.stringContaining(detail) });

  const { id } = await api.submit(replay);
  const [created] = await api.json(`/runs/${id}/events`);
  expect(created.data.workflow.steps).toEqual(['code', 'accept']);
  await api.json(`/runs/${id}/cancel`, {});
  expect(await api.submit(replay)).toMatchObject({ id, submission: 'reported' });
});

describe('the same input again', () => {
  test('racing submissions on two coordinators make one run', async () => {
    const apis = await Promise.all([cluster.coordinator(), cluster.coordinator()]);

    const answers = await Promise.all(Array.from({ length: 12 }, (_, index) => apis[index % 2].submit()));

    expect(answers.map((answer) => Submission.parse(answer).submission).toSorted()).toEqual([
      'created',
      ...Array(11).fill('joined'),
    ]);
    expect(new Set(answers.map((answer) => answer.id)).size).toBe(1);
    expect(await cluster.sql('SELECT FROM runs')).toHaveLength(1);
  });

  test('a stopped run resumes; a cancelled one, or `fresh`, makes way for a new one', async () => {
    const api = await cluster.coordinator();
    const { id } = await api.submit();
    const { sequence } = RunDetail.parse(await api.json(`/runs/${id}/pause`, {}));
    expect(await api.submit()).toMatchObject({ id, submission: 'resumed', sequence, result: null });

    await api.json(`/runs/${id}/cancel`, {});
    const racing = await Promise.all([api.submit(), api.submit(), api.submit()]);
    expect(racing.map((answer) => answer.submission).toSorted()).toEqual(['created', 'joined', 'joined']);

    const fresh = await api.submit({ fresh: true });
    expect(new Set([id, ...racing.map((answer) => answer.id), fresh.id]).size).toBe(3);
    expect(await api.submit()).toMatchObject({ id: fresh.id, submission: 'joined' });
  });

  test('a completed run is reported again only while its delivery stands', async () => {
    const [api, other] = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
    let confirm = HANDLERS.confirm;
    await cluster.worker({ confirm: () => confirm() });
    const { id } = await api.submit();
    const { sequence } = await api.reaches(id, 'completed');

    for (const one of [api, other, api, other])
      expect(await one.submit()).toMatchObject({ id, submission: 'reported', sequence, result: { status: 'SUCCESS' } });
    confirm = () => Promise.reject(new JobFailed('transient', 'The forge is away.'));
    expect(await api.submit()).toMatchObject({ status: 503, detail: 'The forge is away.' });
    expect(await api.json('/activity')).toEqual({ busy: false });
    confirm = () => ({ stands: false, issue: null });
    expect((await api.submit()).submission).toBe('created');
  });
});

test('a server refuses bad input with one sentence, and makes no run', async () => {
  const api = await cluster.coordinator();
  const cases = [
    [{ input: ' \r\n' }, 'is empty'],
    [{ input: 'x'.repeat(2_000_001) }, 'larger than 2 MB'],
    [{ repo: 'https://me:hunter2@git.example.com/shop/cart' }, 'holds credentials'],
    [{ repo: 'https://hunter2@git.example.com/shop/cart' }, 'holds credentials'],
    [
      { repo: { name: 'cart', location: REPO, checkout: false, remote: 'https://hunter2@example.com/a' } },
      'holds credentials',
    ],
    [{ repo: '/srv/cart' }, 'cannot reach the path'],
    [{ repo: 'file:///srv/cart' }, 'cannot reach the path'],
    [{ repo: 'https://git.example.com/bank/vault' }, 'does not take'],
    [
      { repo: { name: 'vault', location: 'https://git.example.com/bank/vault', checkout: false, remote: REPO } },
      'does not take',
    ],
    [{ repo: 'https://git.example.com/shop/%2e%2e/bank/vault' }, 'plain form'],
    [{ input: 'https://git.example.com/bank/vault/issues/1' }, 'does not take'],
    [{ input: 'https://git.example.com:8443/shop/cart/issues/1' }, 'does not take'],
    [{ input: 'https://git.example.com/shop/..%2fbank%2fvault/issues/1' }, 'plain form'],
    [{ repos: [REPO, 'https://git.example.com/bank/vault'] }, 'does not take'],
    [
      { as: 'plan', input: '## Task 1: a\nRepo: cart\n## Task 2: b\nRepo: https://git.example.com/bank/vault\n' },
      'does not take',
    ],
    [
      {
        as: 'plan',
        input: '## Task 1: a\nRepo: cart\n## Task 2: b\nRepo: v\n',
        plan_repos: [{ name: 'v', repo: 'https://git.example.com/bank/vault' }],
      },
      'does not take',
    ],
    [{ config_file: '/srv/config.yml' }, 'configuration file'],
    [{ mode: 'lite' }, 'Lite mode'],
    [{ worktree: true }, 'worktree'],
    [{ workflow: 'cod' }, 'no workflow named'],
    [{ agent: 'nobody' }, 'no agent program'],
    [{ brnach: 'x' }, 'brnach'],
    [{ branch: 'no..branch' }, 'no..branch'],
  ];
  for (const [fields, cause] of cases) {
    const problem = await problemOf(api.request('/runs', { body: { input: 'Add a total', repo: REPO, ...fields } }));
    expect(problem).toMatch(/^400 [^\n]+\.$/);
    expect(problem).toContain(cause);
    expect(problem).not.toContain('hunter2');
  }
  expect(await problemOf(api.request('/runs', { body: '{"input":' }))).toMatch(/^400 .*JSON/);
  expect(await problemOf(api.request('/runs?limit=0'))).toMatch(/^400 .*limit/);
  expect(await api.json('/runs')).toEqual({ runs: [], next: null });
});

test('the API needs the token, and the probes neither need it nor count as requests', async () => {
  const api = await cluster.coordinator();
  const before = api.lastRequestAt();
  expect(await problemOf(fetch(`${api.url}/api/v1/runs`))).toMatch(/^401 .*no bearer token/);
  expect(await problemOf(api.request('/runs', { headers: { authorization: 'Bearer other' } }))).toMatch(
    /^401 .*not valid/,
  );
  for (const probe of ['healthz', 'readyz', 'metrics']) expect((await fetch(`${api.url}/${probe}`)).status).toBe(200);
  expect(api.lastRequestAt()).toBe(before);

  await api.json('/runs');
  await until(() => api.lastRequestAt() > before);
});

test('runs are found by the start of their id, paged, and refuse what their state does not allow', async () => {
  const api = await cluster.coordinator();
  const ids = [];
  for (let index = 0; index < 17; index++) ids.unshift((await api.submit({ input: `Change ${index}` })).id);
  const shared = ids.find((id, index) => ids.findIndex((other) => other[0] === id[0]) !== index)[0];

  expect((await api.json(`/runs/${ids[0].slice(0, 9).toUpperCase()}`)).id).toBe(ids[0]);
  expect(await problemOf(api.request(`/runs/${shared}`))).toMatch(/^400 .*give more of the id/);
  for (const unknown of ['nothing', '%25', '%00'])
    expect(await problemOf(api.request(`/runs/${unknown}`))).toMatch(/^404 There is no run/);
  expect(await problemOf(api.request(`/runs/${ids[0]}/approve`, { body: {} }))).toMatch(/^409 .*pending/);
  expect(await problemOf(api.request(`/runs/${ids[0]}/paused`, { body: {} }))).toMatch(/^404 /);
  expect(await problemOf(api.request(`/runs/${ids[0]}/bundle`))).toMatch(/^404 .*no bundle/);

  const first = await api.json('/runs?limit=10');
  const second = await api.json(`/runs?limit=7&after=${first.next}`);
  expect([...first.runs, ...second.runs].map((run) => run.id)).toEqual(ids);
  expect(second.next).toBeNull();
  await api.json(`/runs/${ids[3]}/pause`, {});
  expect((await api.json('/runs?state=paused')).runs.map((run) => run.id)).toEqual([ids[3]]);
});

test('a question is answered, and the finished run gives its diff and its bundle and is cleaned up', async () => {
  const api = await cluster.coordinator();
  await cluster.worker({ inspect: () => inspection(null) });
  const { id } = await api.submit();
  await api.reaches(id, 'waiting');
  expect(await api.submit()).toMatchObject({ id, submission: 'resumed' });
  await api.reaches(id, 'waiting');
  expect(await (await api.request(`/runs/${id}/diff`)).text()).toBe('');

  await api.json(`/runs/${id}/answer`, { choice: 'give', value: 'make test' });

  const run = await api.reaches(id, 'completed');
  expect(run.result.test_evidence.command).toBe('make test');
  expect(await (await api.request(`/runs/${id}/diff`)).text()).toBe('+héllo\n');
  expect(await (await api.request(`/runs/${id}/bundle`)).text()).toBe('the bundle');
  expect(await api.json(`/runs/${id}/cleanup`, {})).toEqual({ removed: [run.branch] });
});

test("the embedded stack takes a path, and `resume` reads the run's own configuration file again", async () => {
  const rounds = { 'first.yml': 1, 'second.yml': 2 };
  const loadConfig = async (file) => {
    if (file === 'gone.yml') throw new BadInput('There is no such file.');
    return configWith({ review_rounds: rounds[file] });
  };
  const api = await cluster.coordinator({ local: true, loadConfig });
  const { id, repo } = await api.submit({ repo: '/srv/cart.git/', config_file: 'first.yml' });
  expect(repo).toContain('cart');

  for (const body of [{}, { config_file: 'gone.yml' }, {}, { config_file: 'second.yml' }, {}]) {
    await api.json(`/runs/${id}/pause`, {});
    await api.json(`/runs/${id}/resume`, body);
  }

  const taken = (await api.json(`/runs/${id}/events`)).flatMap(({ data }) => data.settings?.limits.review_rounds ?? []);
  expect(taken).toEqual([1, 1, 1, 2, 2]);
});

test('NUL and lone surrogates are stored and given back as they were', async () => {
  const odd = 'a\u0000b\ud800c';
  const api = await cluster.coordinator();
  await cluster.worker({
    async code(job, context) {
      context.reporter.trace('output', odd, odd);
      return { ...(await HANDLERS.code(job, context)), summary: odd };
    },
  });
  const { id } = await api.submit({ input: odd });

  await api.reaches(id, 'completed');

  const events = await api.json(`/runs/${id}/events`);
  expect(events[0].data.assignment.text).toBe(odd);
  expect(events.find((event) => event.type === 'slipway.task.coded').data.work.summary).toBe(odd);
  expect((await until(async () => (await api.json(`/runs/${id}/logs`))[0])).detail).toBe(odd);
});

test('a coordinator that stops answers the request that waits for an errand', async () => {
  const api = await cluster.coordinator();
  const slow = gated(HANDLERS.diff);
  await cluster.worker({ diff: slow.handler });
  const { id } = await api.submit();
  await api.reaches(id, 'completed');
  const diff = api.request(`/runs/${id}/diff`);
  const { signal } = await slow.started();

  await api.stop();

  expect(await problemOf(diff)).toMatch(/^503 .*shutting down/);
  await until(() => signal.aborted);
});

test('the OpenAPI document names only routes that exist, and all its references resolve', async () => {
  const api = await cluster.coordinator();
  const { id } = await api.submit();
  const document = await api.json('/openapi.json');

  const references = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)].map(([, reference]) => reference);
  const defined = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(new Set(references)).toEqual(new Set(defined));
  expect(document.components.schemas.postRunsRequest.required).toEqual(['input', 'repo']);
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const method of Object.keys(methods)) {
      const body = method === 'post' ? {} : undefined;
      const response = await api.request(path.replace('{id}', id).replace(/\{\w+\}/, 1), { body });
      expect(await response.text()).not.toMatch(/Cannot (GET|POST)|could not answer/);
    }
  }
});
