import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentScript, AgentTurn } from '@slipway/testkit';
import { GOOD_WORK } from './sample';
import type { Project } from './slipway';

export const MIGRATION = { 'db/migrations/1.sql': 'create table differences (value int);\n' };

export const CONTRACT = {
  riskTierRules: {},
  taskRiskTier: 'low',
  mergePolicy: { requiredChecks: { low: ['tests'] } },
  verificationCriteria: [{ id: 'vc-1', dimension: 'correctness', description: 'The module shall subtract.' }],
};

export function planOf(moreFiles: string[] = []): AgentTurn {
  const files = [...Object.keys(GOOD_WORK), ...moreFiles];
  const tasks = [{ id: '1', title: 'Add subtract', description: 'With a test.', files, criteria: ['c1'] }];
  const criteria = [{ id: 'c1', description: 'When given 5 and 3, it returns 2' }];
  return {
    envelope: { title: 'Subtract', evaluation: 'There is only add.', design: 'One function.', tasks, criteria },
  };
}

export function verdict(result: string, more: Record<string, unknown> = {}): AgentScript {
  return ({ criteria }) => ({
    envelope: { criteria: criteria.map(({ id }) => ({ id, result, evidence: 'I ran it.' })), ...more },
  });
}

/** A task folder in the project's checkout, with only its context.md. */
export function folderIn(project: Project, name = 'tasks/subtract') {
  const dir = join(project.repo.dir, name);
  const path = (file: string) => join(dir, file);
  const read = (file: string) => readFileSync(path(file), 'utf8');
  mkdirSync(dir, { recursive: true });
  writeFileSync(path('context.md'), '# Add a subtract function\n');
  return {
    dir,
    path,
    read,
    write: (file: string, text: string) => writeFileSync(path(file), text),
    edit: (file: string, change: (text: string) => string) => writeFileSync(path(file), change(read(file))),
    copies: () => readdirSync(dir).flatMap((file) => (file.endsWith('.bak') ? [path(file)] : [])),
    check: (...args: string[]) => project.command('contract', 'check', name, ...args),
    /** The exit status, and the state that the folder is left in. */
    task: async (...args: string[]) => {
      const { exitCode, stdout, stderr } = await project.command('task', name, ...args);
      if (exitCode !== 0 && exitCode !== 3)
        throw new Error(`slipway task exited with ${exitCode}:\n${stderr}\n${stdout}`);
      return [exitCode, /^state: (\w+)/m.exec(read('state.md'))![1]];
    },
  };
}
