// A user of a deployed Slipway: a repository on a git server, a scripted agent, and the command.
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { sampleRepo } from '../../support/sample';
import { type RoleScripts, startSlipway } from '../../support/slipway';
import type { Pod } from './pods';

const planner = () => ({ envelope: { title: 'Subtract', tasks: [{ id: '1', title: 'Subtract' }] } });

export async function startSlipwayUser() {
  const slipway = await startSlipway();
  const port = await getPort({ host: '127.0.0.1' });
  const serve = [
    '--listen=127.0.0.1',
    `--port=${port}`,
    '--export-all',
    '--enable=receive-pack',
    process.env.SLIPWAY_TEST_DIR!,
  ];
  const daemon = execa(join((await execa('git', ['--exec-path'])).stdout, 'git-daemon'), serve, { reject: false });
  const gitUrl = `git://127.0.0.1:${port}`;

  /** Runs a feature in a new repository. `head` is what the server has on the run's branch. */
  async function run(coordinator: Pod, scripts: RoleScripts = {}) {
    const { repo, calls } = slipway.project({ repo: sampleRepo().bare(), scripts: { planner, ...scripts } });
    slipway.env.SLIPWAY_URL = `http://127.0.0.1:${coordinator.ports.http}`;
    slipway.env.SLIPWAY_TOKEN = coordinator.env.SLIPWAY_TOKEN;
    const options = ['--repo', `${gitUrl}${repo.dir}`, '--workflow', 'feature', '--json'];
    const { stdout, stderr, exitCode } = await slipway.cli(['run', 'Add a subtract function', ...options]);
    if (exitCode !== 0) throw new Error(`The run ended with status ${exitCode}:\n${stderr}`);
    const { id, result } = JSON.parse(stdout);
    return { id, result, calls, head: repo.git('rev-parse', result.branch) };
  }

  const config = {
    agents: { default: { use: 'command', command: slipway.agent.command, pass_env: ['MODEL_KEY'] } },
    repos: [{ match: `${gitUrl}/**` }],
  };
  return { config, run, stop: () => (slipway.agent.stop(), daemon.kill(), daemon) };
}

export type SlipwayUser = Awaited<ReturnType<typeof startSlipwayUser>>;
