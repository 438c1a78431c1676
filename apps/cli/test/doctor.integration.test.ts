import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerPing, startModel, tempDir } from '@slipway/testkit';
import { checkGit } from '../src/doctor/programs';
import { newUser } from './cli';

async function doctor(config, ...args) {
  const { env, slipway } = newUser();
  writeFileSync(join(env.SLIPWAY_HOME, 'config.yml'), JSON.stringify(config));
  const { exitCode, stdout } = await slipway(['doctor', '--json', ...args]);
  const { checks } = JSON.parse(stdout);
  return {
    exitCode,
    checks,
    problems: checks.filter(({ status }) => status === 'problem').map(({ detail }) => detail),
  };
}

test('names each role whose agent cannot work, and exits 1', async () => {
  const agents = {
    default: { use: 'command', command: ['node'] },
    coder: { use: 'command', command: ['no-such-agent'] },
    reviewer: { use: 'pi', model: 'openai/some-model' },
  };
  expect(await doctor({ agents })).toMatchObject({
    exitCode: 1,
    problems: [
      expect.stringMatching(/^coder: .*no-such-agent was not found/),
      expect.stringMatching(/^reviewer: .*OPENAI_API_KEY/),
    ],
  });
});

test('--ping calls each distinct agent once, and reports the one whose key is refused', async () => {
  const model = await startModel((request) =>
    request.model === 'good' ? answerPing(request) : { error: { status: 401 } },
  );
  try {
    const agents = { default: { use: 'pi', model: 'test/good', base_url: model.url }, coder: { tools: ['bash'] } };
    expect(await doctor({ agents })).toMatchObject({ exitCode: 0, problems: [] });
    expect(model.requests).toEqual([]);

    const pinged = await doctor({ agents: { ...agents, fixer: { model: 'test/bad' } } }, '--ping');
    expect(pinged).toMatchObject({ exitCode: 1, problems: [expect.stringMatching(/^fixer: .*key/)] });
    expect(model.requests.map((request) => request.model)).toEqual(['good', 'good', 'bad']);
    expect(pinged.checks).toContainEqual(
      expect.objectContaining({ status: 'ok', detail: expect.stringMatching(/test\/good answered, and read a file/) }),
    );
  } finally {
    await model.stop();
  }
});

test('--ping passes a command agent that only answers, and says what that does not show', async () => {
  const command = ['sh', '-c', `cat > /dev/null; echo '{"status":"success"}'`];
  const { exitCode, checks } = await doctor({ agents: { default: { use: 'command', command } } }, '--ping');
  expect([exitCode, checks.find(({ name }) => name === 'agent')]).toMatchObject([
    0,
    { status: 'ok', detail: expect.stringContaining('answered, but was not shown to run a command or read a file') },
  ]);
});

test.each([
  ['2.9.5', 'problem'],
  ['2.31.8', 'problem'],
  ['2.32.0', 'ok'],
  ['2.39.5 (Apple Git-154)', 'ok'],
  ['3.0.0', 'ok'],
])('git %s is diagnosed as %s', async (version, status) => {
  const PATH = tempDir('bin');
  writeFileSync(join(PATH, 'git'), `#!/bin/sh\necho 'git version ${version}'\n`, { mode: 0o755 });
  expect(await checkGit({ PATH })).toMatchObject({ status, detail: expect.stringContaining(version) });
});
