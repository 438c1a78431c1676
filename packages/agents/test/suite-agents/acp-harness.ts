import { once } from 'node:events';
import { createServer } from 'node:http';
import { startModel } from '@slipway/testkit';
import { makeHarness, makeJob, makeUser } from '../harness';
import { setUpAgent } from './acp-agents';
import { installAcpPrograms } from './programs';

let programsDir;
const stops = [];

beforeAll(async () => {
  programsDir = await installAcpPrograms();
}, 600_000);

afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** A proxy that passes nothing on, and lists the hosts that it was asked for. */
async function startProxy() {
  const asked = [];
  const refuse = ({ url, socket }) => {
    asked.push(url);
    socket.destroy();
  };
  const server = createServer(refuse).on('connect', refuse).listen(0, '127.0.0.1');
  await once(server, 'listening');
  stops.push(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { asked, variables: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1,localhost' } };
}

/**
 * A real ACP agent, whose model gives these replies in order, and then the last one for ever. `shell` gives variables
 * that the user has set and `pass_env` does not list.
 */
export async function prepareAcp(program, replies, { files, limits, agent: fields, shell = () => ({}) } = {}) {
  const model = await startModel(() => (replies.length > 1 ? replies.shift() : replies[0]));
  let stopped;
  const stopModel = () => (stopped ??= model.stop());
  stops.push(stopModel);
  const proxy = await startProxy();
  const { agent, variables } = setUpAgent(program, model.url, fields);
  const env = await makeUser({ ...variables, ...shell(model.url), ...proxy.variables }, [programsDir]);
  const harness = await makeHarness({ env, files, sandbox: 'required' });
  const run = () => harness.call(makeJob({ agent, limits }));
  return { ...harness, model, stopModel, otherHosts: proxy.asked, run };
}
