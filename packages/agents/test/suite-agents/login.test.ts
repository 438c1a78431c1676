import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModel } from '@slipway/testkit';
import { DONE, makeHarness, makeJob, makeUser, writeFile } from '../harness';
import { installAgentPrograms } from './programs';

const LOGINS = [
  {
    use: 'claude',
    file: '.claude/.credentials.json',
    copy: '$CLAUDE_CONFIG_DIR/.credentials.json',
    login: {
      claudeAiOauth: { accessToken: 'first-token', expiresAt: Date.now() + 86_400_000, scopes: ['user:inference'] },
    },
    refreshed: 'second-token',
  },
  // Signed in with a key, which names the account: another key is no refresh.
  {
    use: 'codex',
    file: '.codex/auth.json',
    copy: '$CODEX_HOME/auth.json',
    login: { OPENAI_API_KEY: 'first-token' },
    refreshed: 'first-token',
  },
];

test.each(LOGINS)(
  "$use runs on a copy of the user's login, which is masked",
  async ({ use, file, copy, login, refreshed }) => {
    const env = await makeUser({}, [await installAgentPrograms()]);
    const path = writeFile(join(env.HOME, file), JSON.stringify(login));
    const model = await startModel(({ toolResults }) =>
      toolResults.length === 0
        ? { shell: `cat "${copy}"; sed -i s/first/second/ "${copy}"` }
        : { envelope: { ...DONE, summary: toolResults[0] } },
    );
    const { call } = await makeHarness({ env, sandbox: 'required' });

    const report = await call(makeJob({ agent: { use, model: 'scripted', base_url: model.url } })).finally(model.stop);

    expect(model.requests[1].toolResults[0]).toContain('first-token');
    expect(report.summary).toContain('"***"');
    expect(readFileSync(path, 'utf8')).toContain(refreshed);
  },
);
