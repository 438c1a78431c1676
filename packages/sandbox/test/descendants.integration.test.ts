import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { machine } from './sandbox-fixture';

/**
 * Four children that sleep for a time that no other process has: plain, in a new session, orphaned, and all that with
 * no variables.
 */
function family() {
  const seconds = `600.${randomInt(1e9)}`;
  const nap = `sleep ${seconds}`;
  const isOurs = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  };
  return {
    script:
      `${nap} & setsid ${nap} & (${nap} &); (env -i setsid ${nap} >/dev/null 2>&1 </dev/null &); ` +
      `until [ -e go ]; do sleep 0.02; done`,
    async reaches(size) {
      for (const deadline = Date.now() + 60_000; readdirSync('/proc').filter(isOurs).length !== size; await sleep(20))
        if (Date.now() > deadline) return false;
      return true;
    },
  };
}

describe.each(['required', 'off'])('with the sandbox %s, no descendant outlives', (sandbox) => {
  test("the program's exit, and those of another call are left alone", async () => {
    const { shell } = await (await machine()).open({ sandbox });
    const other = await (await machine()).open({ sandbox });
    const [ours, theirs] = [family(), family()];
    const controller = new AbortController();
    const calls = [shell(ours.script), other.shell(theirs.script, { signal: controller.signal })];
    expect([await ours.reaches(4), await theirs.reaches(4)]).toEqual([true, true]);

    await shell('touch go');
    expect(await calls[0]).toMatchObject({ ending: 'exited', exitCode: 0 });
    expect([await ours.reaches(0), await theirs.reaches(4)]).toEqual([true, true]);

    controller.abort();
    expect(await calls[1]).toMatchObject({ ending: 'cancelled', exitCode: null });
    expect(await theirs.reaches(0)).toBe(true);
  });

  test('a time-out', async () => {
    const { shell } = await (await machine()).open({ sandbox });
    const { script, reaches } = family();
    expect(await shell(`trap '' TERM; ${script}`, { timeoutMs: 500 })).toMatchObject({
      ending: 'timed_out',
      exitCode: null,
    });
    expect(await reaches(0)).toBe(true);
  });

  test('a worker that is killed', async () => {
    const { home, state, workspace, PATH } = await machine();
    const { script, reaches } = family();
    const options = {
      confinement: { sandbox, pass_env: [], mounts: [] },
      workspace: { dir: workspace, readable: [] },
      scratchDir: join(state, 'scratch'),
      cacheDir: join(state, 'cache'),
      hidden: [state],
      env: { HOME: home, PATH },
    };
    const contents = `import { openSandbox } from '../src/index';
      await (await openSandbox(${JSON.stringify(options)}))
        .run(${JSON.stringify({ command: ['sh', '-c', script], timeoutMs: 120_000 })});`;
    const outfile = join(home, 'worker.mjs');
    await build({
      stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
      banner: {
        js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
      },
      ...{ outfile, bundle: true, platform: 'node', format: 'esm', external: ['pg-native'] },
    });
    const worker = spawn(process.execPath, [outfile], { stdio: 'inherit' });
    const exit = once(worker, 'exit');
    const started = await reaches(4);
    worker.kill('SIGKILL');
    await exit;
    expect([started, await reaches(0)]).toEqual([true, true]);
  });
});
