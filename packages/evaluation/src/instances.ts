// A file of SWE-bench instances: a JSON array, or one JSON object on each line.
import { BadInput, clip, messageOf, oneLine } from '@slipway/contracts';
import * as z from 'zod';
import type { Task } from './task';

const Text = z.string().trim().min(1);
/** A patch that has lost its last line feed is corrupt to git. */
const Patch = z
  .string()
  .regex(/\S/, 'is empty')
  .transform((patch) => patch.replace(/(?<!\n)$/, '\n'));

const Instance = z.object({
  instance_id: Text,
  repo: Text,
  base_commit: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[0-9a-f]{40}$/, 'must be a commit id of 40 characters'),
  problem_statement: Text,
  patch: Patch,
  test_patch: Patch,
});

/** SWE-bench writes a repository of GitHub as owner/name. */
const ON_GITHUB = /^\w[\w-]*\/[\w.-]+$/;

/** `name` is the file's, for messages. Throws BadInput, which names the first faulty instance. */
export function readInstances(text: string, name: string): Task[] {
  const tasks = new Map<string, Task>();
  for (const { place, value } of recordsOf(text, name)) {
    const { instance_id: id, repo, base_commit, problem_statement, patch, test_patch } = parse(value, place);
    if (tasks.has(id)) throw new BadInput(`${place}: the instance_id ${clip(id, 100)} is used twice; keep one.`);
    tasks.set(id, {
      id,
      repo: ON_GITHUB.test(repo) ? `https://github.com/${repo}` : repo,
      base: base_commit,
      instruction: problem_statement,
      reference: { type: 'patches', patch, test_patch },
    });
  }
  if (tasks.size === 0) throw new BadInput(`${name} holds no instance; give a file of SWE-bench instances.`);
  return [...tasks.values()];
}

function recordsOf(text: string, name: string): { place: string; value: unknown }[] {
  const json = (source: string, place: string): unknown => {
    try {
      return JSON.parse(source);
    } catch (error) {
      const form = 'write the instances as a JSON array, or as one JSON object on each line';
      throw new BadInput(`${place} is not JSON (${clip(oneLine(messageOf(error)), 150)}); ${form}.`);
    }
  };
  // An array, or a single instance that is laid out over several lines.
  if (/^\s*(\[|\{\s*\n)/.test(text))
    return [json(text, name)].flat().map((value, index) => ({ place: `${name}, instance ${index + 1}`, value }));
  return text.split('\n').flatMap((line, index) => {
    const place = `${name}, line ${index + 1}`;
    return line.trim() === '' ? [] : [{ place, value: json(line, place) }];
  });
}

function parse(value: unknown, place: string): z.infer<typeof Instance> {
  const fields = z.record(z.string(), z.unknown()).safeParse(value).data;
  if (!fields) throw new BadInput(`${place} is no JSON object; write one for each instance.`);
  const given = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key.toLowerCase(), field]));
  const parsed = Instance.safeParse(given, { error: ({ input }) => (input ? 'must be text' : 'is missing') });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`);
  throw new BadInput(`${place}: ${problems.join(', ')}; correct that instance, or take it out.`);
}
