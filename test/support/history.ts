// A history for `slipway eval`: each task adds a function and its test.
import type { AgentRequest, TestRepo } from '@slipway/testkit';
import { testOf } from './sample';

const FUNCTIONS = { subtract: ['a - b', 2], multiply: ['a * b', 15], remainder: ['a % b', 2] } as const;
export type FunctionName = keyof typeof FUNCTIONS;

export const codeOf = (name: FunctionName, body: string = FUNCTIONS[name][0]) => ({
  [`src/${name}.js`]: `exports.${name} = (a, b) => ${body};\n`,
});

export const realTestOf = (name: FunctionName) => ({
  [`test/${name}.test.js`]: testOf(name, `${name}(5, 3)`, FUNCTIONS[name][1]),
});

export function commitFunction(repo: TestRepo, name: FunctionName): string {
  return repo.commit({ ...codeOf(name), ...realTestOf(name) }, `Add ${name}`);
}

export const functionAskedFor = ({ task }: AgentRequest) => /Add (\w+)/.exec(task!.description)![1] as FunctionName;

/** The commit as a SWE-bench instance. */
export function instanceOf(repo: TestRepo, commit: string, more = {}) {
  const [patch, test_patch] = ['src', 'test'].map(
    (folder) => `${repo.git('diff', `${commit}^`, commit, '--', folder)}\n`,
  );
  return {
    instance_id: `shop__${commit.slice(0, 7)}`,
    repo: 'shop/cart',
    base_commit: repo.git('rev-parse', `${commit}^`),
    problem_statement: repo.git('log', '-1', '--format=%B', commit),
    ...{ patch, test_patch, FAIL_TO_PASS: '[]', PASS_TO_PASS: '[]' },
    ...more,
  };
}
