import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ServerFile } from '@slipway/contracts';
import { tempDir, TestRepo } from '@slipway/testkit';
import { Api } from '../../support/api';
import { SAMPLE } from '../../support/sample';
import { type Project, type Slipway, until } from '../../support/slipway';

/** A run that the page starts names no configuration file, so the stack's own names the scripted agents. */
export async function startStack(slipway: Slipway) {
  slipway.env.SLIPWAY_CONFIG = slipway.project().configFile;
  const file = join(slipway.home, 'server.json');
  const ended = slipway.cli(['up']).then(({ stderr }) => Promise.reject(new Error(`slipway up ended:\n${stderr}`)));
  await Promise.race([ended, until(() => existsSync(file))]);
  const { url, token } = ServerFile.parse(JSON.parse(readFileSync(file, 'utf8')));
  const api = new Api([url], token);
  return {
    url,
    token,
    api,
    start: ({ repo }: Project, more = {}) => api.submit({ input: 'Add a subtract function', repo: repo.dir, ...more }),
    /** It gives up only on a run that stands still, however slow the machine is. */
    async reaches(id: string, state: string) {
      let run = await api.run(id);
      while (run.state !== state) {
        if (run.result) throw new Error(`Run ${id} is ${run.state}: ${run.result.blocker}`);
        const { sequence } = run;
        await until(async () => (run = await sleep(300).then(() => api.run(id))).sequence > sequence);
      }
      return run;
    },
  };
}

export type Stack = Awaited<ReturnType<typeof startStack>>;

export function namedRepo(name: string, files: Record<string, string> = SAMPLE): TestRepo {
  const repo = new TestRepo(join(tempDir('repos'), name));
  mkdirSync(repo.dir);
  repo.git('init', '--quiet', '--initial-branch=main');
  repo.commit(files, 'Start');
  return repo;
}
