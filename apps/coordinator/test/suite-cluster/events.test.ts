import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { EVENTS, STREAMS } from '@slipway/contracts';
import { until, useCluster } from '../support/cluster';

const require = createRequire(import.meta.url);
const cluster = useCluster();
const pathOf = (name) => fileURLToPath(new URL(`../../../../schemas/${name}`, import.meta.url));

test('the OpenAPI document is valid', async () => {
  const document = await require('@apidevtools/swagger-parser').validate(pathOf('openapi.json'));
  expect(document.paths['/runs/{id}/approve'].post.security).toEqual([{ token: ['approve'] }]);
});

test('the AsyncAPI document is valid, and has every type of event', async () => {
  const { Parser } = require('@asyncapi/parser');
  const { document, diagnostics } = await new Parser().parse(readFileSync(pathOf('asyncapi.json'), 'utf8'));
  expect(
    diagnostics.filter(({ severity }) => severity === 0).map(({ message, path }) => `${path}: ${message}`),
  ).toEqual([]);
  expect(document.channels().all()).toHaveLength(Object.keys(EVENTS).length);
});

test('what is on the stream is CloudEvents, as the AsyncAPI document describes them', async () => {
  const api = await cluster.coordinator();
  await cluster.worker();
  const [done, cancelled] = [await api.submit(), await api.submit({ input: 'Another', approve_plan: true })];
  await Promise.all([api.reaches(done.id, 'completed'), api.reaches(cancelled.id, 'waiting')]);
  await api.json(`/runs/${cancelled.id}/cancel`, {});
  const stored = await api.json('/events');
  await until(async () => (await cluster.streams.info(STREAMS.events)).state.messages === stored.length);

  const { channels, components } = await api.json('/asyncapi.json');
  const ajv = require('ajv-formats')(new (require('ajv'))({ strict: false })).addSchema({ components }, 'events');
  const counts = {};
  const summarized = [];
  for (let seq = 1; seq <= stored.length; seq++) {
    const message = await cluster.streams.getMessage(STREAMS.events, { seq });
    const event = JSON.parse(message.string());
    const name = event.type.replace('slipway.', '');
    const validate = ajv.getSchema(`events#/components/messages/${name}/payload`);
    expect(new (require('cloudevents').CloudEvent)(event).validate()).toBe(true);
    expect([name, validate(event), validate.errors]).toEqual([name, true, null]);
    expect([validate({ ...event, data: { ...event.data, added: 1 } }), validate({ ...event, data: 1 })]).toEqual([
      true,
      false,
    ]);
    expect(message.subject).toBe(channels[name].address.replace('{run}', event.subject));
    expect(message.header.get('Content-Type')).toBe('application/cloudevents+json');
    expect(event.sequence).toBe(String((counts[event.subject] = (counts[event.subject] ?? 0) + 1)).padStart(10, '0'));
    expect(event).toEqual(stored.find(({ id }) => id === event.id));
    if (event.data.summary?.id === event.subject) summarized.push(name);
  }
  expect(summarized.toSorted()).toEqual(['run.cancelled', 'run.completed', 'run.waiting']);
});

test('a body past the limit is refused with 413, and 200 runs from one token meet no limit', async () => {
  const api = await cluster.coordinator();
  const { request } = await import('node:http');
  const headers = {
    authorization: 'Bearer the-test-token',
    'content-type': 'application/json',
    'content-length': 8_000_001,
  };
  const response = await new Promise((resolve, reject) =>
    request(`${api.url}/api/v1/runs`, { method: 'POST', headers }, resolve).on('error', reject).write('{'),
  );
  expect(response.statusCode).toBe(413);
  response.destroy();

  const answers = await Promise.all(
    Array.from({ length: 200 }, (_, index) => api.submit({ input: `Change ${index}` })),
  );
  expect(answers.filter(({ submission }) => submission !== 'created')).toEqual([]);
});
