// A durable subscriber: prints a line for each event, and goes on from where it was the next time that it starts.
//
//   node examples/subscriber.mjs NAME SERVER_JSON
//
// SERVER_JSON is the embedded stack's server.json, or any file with {"nats": {"url", "user", "password"}}.
import { readFileSync } from 'node:fs';
import { AckPolicy, connect } from 'nats';

const STREAM = 'SLIPWAY_EVENTS';

const [name, file] = process.argv.slice(2);
if (!name || !file) {
  console.error('Usage: node examples/subscriber.mjs NAME SERVER_JSON');
  process.exit(2);
}

const { url, user, password } = JSON.parse(readFileSync(file, 'utf8')).nats;
const nats = await connect({ servers: url, user, pass: password });

// The server remembers this name's place.
// With one event out at a time, one that is delivered again cannot be overtaken.
const manager = await nats.jetstreamManager();
await manager.consumers.add(STREAM, { durable_name: name, ack_policy: AckPolicy.Explicit, max_ack_pending: 1 });
const messages = await (await nats.jetstream().consumers.get(STREAM, name)).consume();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => messages.stop());
console.error(`Subscribed as ${name}.`);

// Delivery is at least once. A subscriber that must never act twice keeps this in its database.
const lastOfRun = new Map();

for await (const message of messages) {
  const event = message.json();
  const sequence = Number(event.sequence);
  if (sequence > (lastOfRun.get(event.subject) ?? 0)) {
    const status = event.data?.summary?.result?.status ?? '';
    console.log(`${event.subject} ${sequence} ${event.type} ${event.actor} ${status}`.trim());
    lastOfRun.set(event.subject, sequence);
  }
  message.ack();
}
await nats.drain();
