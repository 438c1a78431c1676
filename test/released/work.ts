// Honest agents for the stored runs. A task reads "Build <name other...>", and adds a function that calls the others.
import type { AgentRequest, AgentScript, AgentTurn } from '@slipway/testkit';
import { build, namesIn } from '../support/queue';
import { HONEST } from '../support/sample';

export type RoleScripts = Record<AgentRequest['role'], AgentScript>;

/** Each file names its `author`, so that a delivered commit shows whether work was kept or done again. */
export function workOf(author: string): RoleScripts {
  const signed = (turn: AgentTurn): AgentTurn => {
    const files = Object.entries(turn.write ?? {}).map(([path, text]) => [path, `// By ${author}.\n${text}`]);
    return { ...turn, write: Object.fromEntries(files) };
  };
  return {
    ...(HONEST as RoleScripts),
    planner(request) {
      const names = namesIn(request);
      const criteria =
        request.criteria.length > 0 ? request.criteria : [{ id: 'vc-1', description: 'When called, it returns 1' }];
      const task = { id: '1', title: `Add ${names[0]}`, description: `Build <${names.join(' ')}>.` };
      const tasks = [{ ...task, criteria: criteria.map(({ id }) => id) }];
      const notes = { evaluation: 'There is only add.', design: 'One function.', risks: ['Nothing calls it yet.'] };
      return { envelope: { title: task.title, tasks, criteria, ...notes } };
    },
    coder(request) {
      const prompt = request.task?.description.includes('Build <') ? request.task.description : request.prompt;
      const { write, envelope } = signed(build({ ...request, prompt }));
      const text = `In ${request.repo}, ${author} put each function in a file of its own`;
      const learnings = [{ kind: 'pattern', text }];
      return { write, envelope: { ...envelope, learnings, usage: { tokens: 1100, usd: 0.25 } } };
    },
    fixer: () => signed({ write: { 'src/is-number.js': 'exports.isNumber = Number.isFinite;\n' } }),
    documenter: () => signed({ write: { 'docs/functions.md': 'Each function returns 1.\n' } }),
    scout: () => ({ envelope: { summary: 'Sums are made in src/add.js.' } }),
  };
}
