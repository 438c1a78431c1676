// What an installed Slipway has to do: the demo, a run on a repository, and the dashboard.
import { join } from 'node:path';
import { parseResultBlock } from '../../apps/cli/src/follow/result-block';
import { GOOD_WORK, SAMPLE } from '../support/sample';
import type { User } from './user';

async function write(user: User, dir: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files))
    await user.sh('mkdir -p "$(dirname "$1")"; printf %s "$2" >"$1"', join(dir, name), text);
}

export async function expectWorkingInstall(user: User, node: number) {
  expect((await user.sh('node --version')).stdout).toMatch(`v${node}.`);
  expect(parseResultBlock((await user.sh('slipway demo')).stdout)).toMatchObject({ status: 'SUCCESS' });

  // The sandbox shows an agent its script and nothing beside it, so the script holds the work.
  const edits = Object.entries(GOOD_WORK).map(([name, text]) => `cat >${name} <<'END'\n${text}END\n`);
  const report = { status: 'success', summary: 'Done.', changed_files: Object.keys(GOOD_WORK) };
  const agent = `case $(cat) in
    *'"role":"coder"'*) ${edits.join('')} echo '${JSON.stringify(report)}' ;;
    *) echo '{"status":"success","verdict":"APPROVED"}' ;;
  esac`;
  const config = { agents: { default: { use: 'command', command: ['sh', join(user.home, 'agent/agent.sh')] } } };
  await write(user, '.', { 'agent/agent.sh': agent, '.local/state/slipway/config.yml': JSON.stringify(config) });
  await write(user, 'shop', SAMPLE);
  await user.sh(
    'cd shop; git init -q; git add .; git -c user.name=Test -c user.email=test@example.com commit -qm Start',
  );
  try {
    const { result } = JSON.parse((await user.sh('slipway run "Add a subtract function" --repo shop --json')).stdout);
    expect(result.status).toBe('SUCCESS');
    expect((await user.sh('git -C shop rev-parse "$1"', result.branch)).stdout).toBe(result.test_verified_ref);
    expect((await user.sh('git -C shop show "$1:src/subtract.js"', result.branch)).stdout).toContain('a - b');

    const link = (await user.sh('slipway open --print')).stdout.trim();
    expect(await (await fetch(new URL('/app.js', link))).text()).toContain('api/v1');
  } finally {
    await user.sh('slipway down');
  }
}
