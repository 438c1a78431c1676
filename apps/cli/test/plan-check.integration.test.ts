import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo } from '@slipway/testkit';
import { newUser } from './cli';

const PLAN = '# Export\n- [x] T001 Schema\n- [ ] T002 [P] Write src/csv.ts\n- [~] T003 [P] Docs\n- [ ] T004 Release\n';

async function check(text, ...flags) {
  const { env, slipway } = newUser();
  writeFileSync(join(env.HOME, 'plan.md'), text);
  const result = await slipway(['plan', 'check', 'plan.md', ...flags]);
  expect(readdirSync(env.SLIPWAY_HOME)).toEqual([]);
  return result;
}

test('shows the tasks, their order and the warnings, with no server', async () => {
  const { exitCode, stdout } = await check(PLAN);
  expect(exitCode).toBe(0);
  expect(stdout).toContain('4 tasks, 1 done');
  expect(stdout).toContain('┌─ T002 ║ T003\n  └─ T004');
  expect(stdout).toContain('line 4: [~] is not a tick');
});

test('--json prints the reading and nothing else', async () => {
  expect(JSON.parse((await check(PLAN, '--json')).stdout)).toEqual({
    title: 'Export',
    tasks: [
      { id: 'T001', title: 'Schema', depends_on: [], files: [], done: true },
      { id: 'T002', title: 'Write src/csv.ts', depends_on: ['T001'], files: ['src/csv.ts'], done: false },
      { id: 'T003', title: 'Docs', depends_on: ['T001'], files: [], done: false },
      { id: 'T004', title: 'Release', depends_on: ['T002', 'T003'], files: [], done: false },
    ],
    warnings: [expect.stringMatching(/^line 4: /)],
  });
});

test('a refused plan exits 2 and names the line', async () => {
  const { exitCode, stderr } = await check('## Task 1: a\nDepends on: Task 7\n');
  expect(exitCode).toBe(2);
  expect(stderr).toContain('plan.md:2: task 1 depends on 7');
});

test('a master plan shows its rows and their order', async () => {
  const [lib, web] = ['a', 'b'].map((task) => makeRepo({ 'docs/sub.md': `## Task 1: ${task}` }).dir);
  const rows = `| web | ${web} | docs/sub.md | 2 |\n| lib | ${lib} | docs/sub.md | 1 |`;
  const { exitCode, stdout } = await check(
    `# Refunds\n**Repos:**\n| Repo | Path | Sub-plan | Batch |\n|-|-|-|-|\n${rows}`,
  );
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/web +\S+ +docs\/sub.md +1 +lib\n/);
  expect(stdout).toContain('┌─ lib\n  └─ web');
});
