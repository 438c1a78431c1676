import { REPO, until, useCluster } from './support/cluster';
import { HANDLERS } from './support/jobs';

const cluster = useCluster();
const OTHER = 'https://git.example.com/shop/till.git';

test('runs are listed by who needs a person, by states and by repository, in pages of any size', async () => {
  const api = await cluster.coordinator();
  const ids = [];
  for (const repo of [REPO, OTHER, REPO, OTHER, REPO]) ids.push((await api.submit({ repo, fresh: true })).id);
  ids.push((await api.submit({ repos: [REPO, OTHER] })).id);
  for (const [index, command] of [
    [0, 'pause'],
    [3, 'pause'],
    [2, 'cancel'],
  ])
    await api.json(`/runs/${ids[index]}/${command}`, {});

  for (const [query, expected] of [
    ['order=newest', [5, 4, 3, 2, 1, 0]],
    ['order=attention', [3, 0, 5, 4, 2, 1]],
    ['order=attention&state=cancelled,paused', [3, 0, 2]],
    ['state=cancelled&state=paused', [3, 2, 0]],
    [`order=attention&repo=${OTHER}`, [3, 5, 1]],
    [`state=pending&repo=${REPO}`, [5, 4]],
    ['repo=%00', []],
  ]) {
    for (const limit of [1, 2, 50]) {
      const pages = [await api.json(`/runs?${query}&limit=${limit}`)];
      while (pages.at(-1).next) pages.push(await api.json(`/runs?${query}&limit=${limit}&after=${pages.at(-1).next}`));
      expect([query, pages.flatMap(({ runs }) => runs.map(({ id }) => ids.indexOf(id)))]).toEqual([query, expected]);
    }
  }
  for (const query of ['order=oldest', 'state=paused,asleep', 'after=c3', 'repo='])
    expect(await api.json(`/runs?${query}`)).toMatchObject({
      status: 400,
      detail: expect.stringContaining(query.split('=')[0]),
    });
  expect((await api.json('/repositories')).map(({ name, location }) => [name, location])).toEqual([
    ['cart', REPO],
    ['till', OTHER],
  ]);
  expect((await api.json('/workflows'))[0]).toMatchObject({ name: 'code', steps: expect.arrayContaining(['deliver']) });
});

test('a list follows a run from another coordinator, and its evidence, output and learnings can be read', async () => {
  const [api, other] = await Promise.all([cluster.coordinator(), cluster.coordinator()]);
  const stream = await other.request('/runs?order=attention', { headers: { accept: 'text/event-stream' } });
  let text = '';
  void stream.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (piece) => void (text += piece) }))
    .catch(() => {});
  const pages = () => [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data));
  expect(await until(() => pages()[0])).toEqual({ runs: [], next: null });

  const { id } = await api.submit();
  expect(await until(() => pages()[1]?.runs[0])).toMatchObject({
    id,
    input_kind: 'instruction',
    progress: { done: 0 },
  });
  await cluster.worker({
    code(job, context) {
      context.reporter.trace('output', 'npm test', 'All\u0000 passed');
      context.reporter.trace('tool', 'read a.txt');
      return HANDLERS.code(job, context);
    },
  });
  await until(() => pages().at(-1).runs[0].state === 'completed');
  expect(pages().at(-1).runs).toMatchObject([{ progress: { done: 1, total: 1 } }]);

  const { evidence, head } = await api.json(`/runs/${id}`);
  const commit = head.sha;
  expect(evidence).toMatchObject({
    verification: { commit, passed: true },
    review: { commit, approved: true },
    delivery: { commit },
  });

  const logs = () => api.json(`/runs/${id}/logs?detail=false&limit=10000`);
  // Either coordinator may store either record, so they come in any order.
  const logged = (kind) => until(async () => (await logs()).find((record) => record.kind === kind));
  const [{ has_detail, ...output }, tool] = await Promise.all([logged('output'), logged('tool')]);
  expect([has_detail, output.detail, tool.has_detail]).toEqual([true, undefined, undefined]);
  expect(await api.json(`/runs/${id}/logs/${output.position}`)).toEqual({ ...output, detail: 'All\u0000 passed' });
  const another = await api.submit({ fresh: true });
  expect(await api.json(`/runs/${another.id}/logs/${output.position}`)).toMatchObject({ status: 404 });
  expect(await api.json(`/runs/${id}/logs?limit=1001`)).toMatchObject({ status: 400 });

  const { entry } = await api.json('/knowledge', { repo: OTHER, kind: 'gotcha', text: 'Totals are in cents.' });
  const key = 'git.example.com/shop/till';
  expect(await api.json('/knowledge/repositories')).toEqual([{ key, learnings: 1 }]);
  expect(await api.json(`/knowledge?key=${key}`)).toEqual({ repo: key, entries: [entry] });
  for (const query of ['', `key=${key}&repo=${OTHER}`, 'key=%00'])
    expect((await api.json(`/knowledge?${query}`)).status).toBe(400);
  await api.json('/knowledge/remove', { repo: { key }, id: entry.id });
  expect(await api.json('/knowledge/repositories')).toEqual([]);
});
