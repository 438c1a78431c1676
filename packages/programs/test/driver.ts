// Does one thing in a process of its own, so that a test can race it, kill it or run it as another user.
import { findNatsServer, startNatsServer, startPostgres, tryLock } from '../src/index';

const [action, dir = ''] = process.argv.slice(2);
const env = process.env;
const say = (value) => console.log(JSON.stringify(value));

if (action === 'find') say(await findNatsServer(env, console.error));
if (action === 'nats') say(await startNatsServer({ dir, users: [], env }));
if (action === 'postgres') say(await startPostgres({ dir, env }));
if (action === 'lock') {
  say(tryLock(dir) !== null);
  process.stdin.resume();
}
