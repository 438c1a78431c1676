// A library, and consumers whose code imports the library's new function from beside them.
import { basename } from 'node:path';
import type { AgentTurn } from '@slipway/testkit';
import { testOf } from './sample';
import type { Project } from './slipway';

export const nameOf = ({ repo }: Project): string => basename(repo.dir);

/** With `step` other than 1, its test fails. */
function consumerWork(library: Project, step = 1): AgentTurn {
  const source = `const { subtract } = require('../../${nameOf(library)}/src/subtract.js');
exports.decrement = (a) => subtract(a, ${step});
`;
  const write = { 'src/decrement.js': source, 'test/decrement.test.js': testOf('decrement', 'decrement(5)', 4) };
  return { write, envelope: { commit_message: 'feat: add decrement', summary: 'Added decrement.' } };
}

/** The first project is the library. Gives the projects their agents, and a command that changes them all. */
export function multiRepoChange<One extends Project>(...all: [One, ...One[]]) {
  const [library, ...consumers] = all;
  const tasks = [
    { id: '1', repo: nameOf(library), title: 'Add subtract', depends_on: [] },
    ...consumers.map((consumer, index) => ({
      id: String(index + 2),
      repo: nameOf(consumer),
      title: 'Add decrement',
      depends_on: ['1'],
    })),
  ];
  const plan = { title: 'Subtract', design: 'The library exports subtract(a, b) from src/subtract.js.', tasks };
  for (const { scripts } of all) scripts.planner = () => ({ envelope: plan });
  for (const { scripts } of consumers) scripts.coder = () => consumerWork(library);
  return {
    all,
    flags: all.flatMap(({ repo }) => ['--repo', repo.dir]),
    /** The summaries of a run's children, in the order of the projects. */
    childrenOf: (run) => all.map((project) => run.children.find(({ name }) => name === nameOf(project))),
    /** Makes the consumer's tests fail, and its fixer useless, until `repair`. */
    breakTests(consumer: One) {
      consumer.scripts.coder = () => consumerWork(library, 2);
      consumer.scripts.fixer = () => ({ envelope: { summary: 'I see nothing to fix.' } });
      const write = { 'src/decrement.js': consumerWork(library).write!['src/decrement.js']! };
      return { repair: () => void (consumer.scripts.fixer = () => ({ write })) };
    },
  };
}
