import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { loadBase } from '../src/base';
import { verify } from '../src/verify';
import { inVerifyJob } from './mutation-job';

test('a change that mends set-up is verified, though the base of an earlier run cannot be tested again', async () => {
  const broken = join(tempDir('machine'), 'broken');
  const skip = `require('node:fs').existsSync(${JSON.stringify(broken)})`;
  const repo = makeRepo({
    'a.test.js': `const test = require('node:test');\ntest('a', () => {});\ntest('b', { skip: ${skip} }, () => {});\n`,
  });
  const commits = { base: repo.head(), sha: repo.commit({ mended: '' }) };
  const commands = { setup: `test -f mended || test ! -f ${broken}`, verify: 'node --test a.test.js' };
  const verification = await inVerifyJob(repo, commits, commands, async (environment) => {
    environment.job.baseline = { ...(await loadBase(environment)).baseline, reused: true };
    writeFileSync(broken, '');
    return verify(environment);
  });
  expect(verification.commands.map(({ result }) => result)).toEqual(['passed', 'passed']);
  expect(verification.alterations).toMatchObject([{ how: 'skipped', tests: { ids: ['a.test.js > b'] } }]);
});
