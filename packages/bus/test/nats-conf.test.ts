import { readFileSync } from 'node:fs';
import { natsPermissions } from '../src';

const users = readFileSync(new URL('../../../infra/nats.conf', import.meta.url), 'utf8').split(/^ +user: /m);

test.each([
  ['coordinator', 'coordinator'],
  ['planner', ['planner']],
  ['coder', ['coder']],
  ['reviewer', ['reviewer', 'verify']],
  ['delivery', ['delivery']],
  ['subscriber', 'subscriber'],
])('infra/nats.conf allows %s exactly what the embedded stack does', (user, who) => {
  const [publish, subscribe] = users.find((text) => text.startsWith(user))!.split('subscribe:');
  const subjects = (text: string) => [...text.matchAll(/"([^"]+)"/g)].map(([, subject]) => subject);
  expect({ publish: subjects(publish), subscribe: subjects(subscribe) }).toEqual(natsPermissions(who));
});
