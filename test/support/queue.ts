// Features that each add one numbered function, and agents that build whichever they are given.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AgentRequest, tempDir } from '@slipway/testkit';
import { testOf } from './sample';
import type { Project } from './slipway';

/** Its code calls that of its dependencies, so its test passes only on top of them. */
export const feature = (id: string, dependencies: string[] = [], more = {}) => ({
  id,
  title: `Add ${id}`,
  description: `Build <${[id, ...dependencies].join(' ')}>.`,
  dependencies,
  ...more,
});

export const namesIn = ({ prompt }: AgentRequest): string[] => /Build <([\w ]+)>/.exec(prompt)![1]!.split(' ');

export function build(request: AgentRequest) {
  const [id, ...needs] = namesIn(request) as [string, ...string[]];
  const calls = needs.map((name) => ` * require('./${name}.js').${name}()`).join('');
  const write = {
    [`src/${id}.js`]: `exports.${id} = () => 1${calls};\n`,
    [`test/${id}.test.js`]: testOf(id, `${id}()`, 1),
  };
  return { write, envelope: { commit_message: `feat: add ${id}`, summary: `Added ${id}.` } };
}

export function queueOf(project: Project, features: object[]) {
  const file = join(tempDir('queue'), 'features.json');
  const save = (list: object[]) => writeFileSync(file, JSON.stringify({ features: list }));
  save(features);
  project.scripts.coder = build;
  project.scripts.planner = (request) => {
    const [title, { criteria }] = [`Add ${namesIn(request)[0]}`, request];
    const tasks = [
      { id: '1', title, description: `Build <${namesIn(request).join(' ')}>.`, criteria: criteria.map(({ id }) => id) },
    ];
    return { envelope: { title, tasks, criteria } };
  };
  async function run(...args: string[]) {
    const { stdout, stderr, exitCode } = await project.command('queue', file, '--json', ...args);
    if (!stdout) throw new Error(`slipway queue exited with ${exitCode} and no summary:\n${stderr}`);
    const summary = JSON.parse(stdout);
    const of = Object.fromEntries(summary.children.map((child) => [child.name, { ...child, ...child.result }]));
    return { ...summary, ...summary.result, of, stderr, exitCode };
  }
  return { file, save, run };
}
