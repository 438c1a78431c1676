// An ACP agent that follows a script: node acp-agent.mjs SDK_FILE SCRIPT_JSON. It logs what it is sent in TMPDIR.
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';

const { agent, ndJsonStream, RequestError } = await import(process.argv[2]);
const { answers = {}, turns = [] } = JSON.parse(process.argv[3]);
const logFile = join(process.env.TMPDIR, 'acp.log');
const log = (method, params) => appendFileSync(logFile, `${JSON.stringify({ method, ...params })}\n`);

const DEFAULT_ANSWERS = {
  initialize: { protocolVersion: 1, agentCapabilities: { loadSession: true } },
  'session/new': { sessionId: 'one' },
  'session/load': {},
  'session/resume': {},
  'session/set_config_option': { configOptions: [] },
  'session/set_model': {},
};

let onCancel;
const cancelled = new Promise((resolve) => (onCancel = resolve));

function answer({ error, ...result }) {
  if (error) throw new RequestError(error.code, error.message, error.data);
  return result;
}

async function play(steps, client) {
  const update = (fields) => client.notify('session/update', { sessionId: 'one', update: fields });
  for (const step of steps) {
    if (step.say) await update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: step.say } });
    if (step.update) await update(step.update);
    if (step.print) process.stdout.write(step.print);
    if (step.shell) log('shell', { output: spawnSync('sh', ['-c', step.shell], { encoding: 'utf8' }).stdout });
    if (step.background) spawn('sh', ['-c', step.background], { detached: true, stdio: 'ignore' }).unref();
    if (step.request) {
      const reply = client.request(step.request, { sessionId: 'one', ...step.params });
      log('reply', await reply.catch(({ code }) => ({ code })));
    }
    if (step.waitForCancel) await cancelled;
    if (step.hang) await new Promise(() => setInterval(() => {}, 1000));
    if (step.linger) setInterval(() => {}, 1000);
    if (step.crash) {
      process.stderr.write(step.crash);
      process.exit(3);
    }
    if (step.end) return answer(step.end);
  }
  return { stopReason: 'end_turn' };
}

const app = agent();
for (const [method, fallback] of Object.entries(DEFAULT_ANSWERS)) {
  const handle = async ({ params, client }) => {
    log(method, params);
    const { replay = [], ...result } = answers[method] ?? fallback;
    await play(replay, client);
    return answer(result);
  };
  app.onRequest(method, (params) => params, handle);
}
app.onNotification('session/cancel', () => onCancel());
app.onRequest('session/prompt', ({ params, client }) => {
  const earlier = readFileSync(logFile, 'utf8').match(/^\{"method":"session\/prompt"/gm)?.length ?? 0;
  log('session/prompt', { text: params.prompt[0].text });
  return play(turns[earlier] ?? turns.at(-1), client);
});
app.connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
