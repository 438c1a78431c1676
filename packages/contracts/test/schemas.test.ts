import * as z from 'zod';
import { AdjudicatorEnvelope, CoderEnvelope, graphFaults, PlannerEnvelope, ReviewerEnvelope, Workflow } from '../src';

test('an envelope needs only its status and required fields, and ignores unknown ones', () => {
  expect(CoderEnvelope.parse({ status: 'Success', changed_files: [], summary: null, mood: 'good' })).toEqual({
    status: 'success',
    summary: '',
    artifacts: [],
    notes_for_next_agent: '',
    changed_files: [],
    commit_message: '',
    test_changes: [],
    concerns: [],
    learnings: [],
  });
});

test.each([
  ['approved', 'APPROVED'],
  ['Needs changes', 'NEEDS_CHANGES'],
  ['APPROVED with comments', undefined],
  ['not approved', undefined],
])('the verdict %j reads as %s', (verdict, read) => {
  expect(ReviewerEnvelope.safeParse({ status: 'success', verdict }).data?.verdict).toBe(read);
});

test('a dismissal needs a ground', () => {
  const parsed = AdjudicatorEnvelope.safeParse({
    status: 'success',
    judgments: [{ finding_id: 'F1', valid: false, reason: 'No.' }],
  });
  expect(parsed.error?.issues.map((issue) => issue.path)).toEqual([['judgments', 0, 'ground']]);
});

test.each([
  [PlannerEnvelope, ['status', 'title', 'tasks']],
  [CoderEnvelope, ['status', 'changed_files']],
  [ReviewerEnvelope, ['status', 'verdict']],
])('the JSON Schema of envelope %# requires what parsing does', (schema, required) => {
  expect(z.toJSONSchema(schema, { io: 'input' }).required).toEqual(required);
});

test.each([
  [['code', 'deliver'], 'deliver needs accept before it'],
  [['code', 'accept', 'code', 'deliver'], 'code cannot come after code'],
])('the workflow %j is refused', (steps, message) => {
  expect(Workflow.safeParse({ name: 'x', steps }).error?.issues[0].message).toContain(message);
});

test.each([
  [{ a: [], b: ['a'], c: ['a', 'b'] }, []],
  [{ a: ['z'] }, ['task a depends on z, which is not a task']],
  [{ a: ['a'] }, ['tasks depend on each other in a cycle (a → a)']],
  [{ a: ['b'], b: ['c'], c: ['b'] }, ['tasks depend on each other in a cycle (b → c → b)']],
])('the graph %j has the faults %j', (graph, messages) => {
  const tasks = Object.entries(graph).map(([id, depends_on]) => ({ id, depends_on }));
  expect(graphFaults(tasks).map((fault) => fault.message)).toEqual(messages);
});
