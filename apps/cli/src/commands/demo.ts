import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunDetail } from '@slipway/contracts';
import { stringify } from 'yaml';
import { type Client, connect } from '../client/client';
import type * as DemoModel from '../demo/demo-model';
import { makeSample, SINGLE_REPO_DEMO } from '../demo/sample';
import { MULTI_REPO_DEMO } from '../demo/multi-repo';
import { conclude } from '../follow/ending';
import { follow } from '../follow/follow';
import { InterruptHandler } from '../follow/interrupt';
import { commandLine, invocation } from '../invocation';
import type { GlobalOptions } from '../options';
import { tell } from '../output';
import { buildRequest, type Request } from '../request/request';
import { stackHome } from '../stack/index';
import { submit } from './run';

async function runSample(
  client: Client,
  request: Request,
  again: string,
  interrupts: InterruptHandler,
): Promise<RunDetail> {
  const submission = await submit(client, request, interrupts);
  interrupts.setMessage(
    `The scripted model ends with this command, so the demo's run is cancelled.\nNext: ${again}`,
    () => client.steer(submission.id, 'cancel', {}).catch(() => null),
  );
  return follow(client, submission, {}, interrupts);
}

export async function demo(options: GlobalOptions & { multiRepo?: boolean }): Promise<void> {
  const interrupts = new InterruptHandler({});
  interrupts.beforeAnyRun();
  const { instruction, watchFor, repos, script } = options.multiRepo ? MULTI_REPO_DEMO : SINGLE_REPO_DEMO;
  // The demo always runs on this machine, and its scripted model must not be sent a real key.
  if (process.env.SLIPWAY_URL)
    tell('The demo runs on the embedded stack; unset SLIPWAY_URL to look at its run afterwards.', 'warning');
  delete process.env.SLIPWAY_URL;
  delete process.env.SLIPWAY_MODEL_KEY;

  tell('The model in this demo is scripted: it needs no key and costs nothing.', 'strong');
  tell('The rest is real: the five services, NATS, PostgreSQL, the Pi agent, git and the tests.');
  tell(`${watchFor}\n`);

  const demos = join(stackHome(process.env), 'demos');
  await mkdir(demos, { recursive: true });
  const folder = await mkdtemp(join(demos, 'demo-'));
  const config = join(folder, 'config.yml');
  const repo = Object.keys(repos).map((name) => join(folder, name));
  for (const [name, files] of Object.entries(repos)) await makeSample(join(folder, name), files);

  const { startDemoModel } = (await import(new URL('demo-model.js', import.meta.url).href)) as typeof DemoModel;
  const model = await startDemoModel(script);
  try {
    await writeFile(
      config,
      stringify({ agents: { default: { use: 'pi', model: 'demo/scripted', base_url: model.url } } }),
    );
    const request = await buildRequest(instruction, { repo, config, mode: 'full', autonomous: true });
    const client = await connect({ config }, { needsKeys: true });
    const again = commandLine({}, 'demo', ...(options.multiRepo ? ['--multi-repo'] : []));
    const run = await runSample(client, request, again, interrupts);
    const repoFlags = `--repo path/to/your/repository${repo.length > 1 ? ' --repo path/to/another' : ''}`;
    const footer = `
The sample ${repo.length > 1 ? 'repositories are' : 'repository is'} ${repo.join(', ')}
Look closer with:
  ${commandLine({}, 'status', run.id)}
  ${commandLine({}, 'logs', run.id, '--full')}

To run on your own repository, with your own key and a real model:
  export ANTHROPIC_API_KEY=…    # or OPENAI_API_KEY, or GEMINI_API_KEY
  ${invocation()} run "Say what to change" ${repoFlags}
`;
    await conclude(client, run, { json: options.json, footer });
  } finally {
    await model.stop();
  }
}
