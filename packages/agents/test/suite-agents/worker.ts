// A process that runs one turn as a worker would, for tests that need several workers or kill one.
import { join } from 'node:path';
import { openSandbox } from '@slipway/sandbox';
import { openAgentSession } from '../../src/adapters';

const { spec, dir, message } = JSON.parse(process.argv[2]);
const { env } = process;
const ignore = () => {};
const scratchDir = join(dir, 'job');
const sandbox = await openSandbox({
  confinement: { sandbox: 'required', pass_env: [], mounts: [] },
  workspace: { dir: join(dir, 'workspace'), readable: [] },
  ...{ scratchDir, cacheDir: join(dir, 'cache'), hidden: [], env, warn: ignore },
});
const session = await openAgentSession(scratchDir, {
  ...{ spec, sandbox, env, system: 'You are a test.', writes: true },
  ...{ onText: ignore, onTool: ignore, onLog: ignore, onUsage: ignore },
});
process.stdout.write(JSON.stringify(await session.send({ number: 1, message, violations: [], timeoutMs: 120_000 })));
