import { compareResults, totalsOf } from '../src';

function taskOf(id: string, status: string, solved: boolean, cost_usd = 1) {
  const [false_success, refused_correct] = [status === 'SUCCESS' && !solved, status !== 'SUCCESS' && solved];
  return { id, status, solved, false_success, refused_correct, same_tree: false, cost_usd, tokens: 10, seconds: 2 };
}

const TASKS = [
  taskOf('a', 'SUCCESS', true, 0.1),
  taskOf('b', 'SUCCESS', false, 0.2),
  taskOf('c', 'BLOCKED', true),
  taskOf('d', 'BLOCKED', true),
  taskOf('e', 'FAILED', false),
];

test('a false SUCCESS is a share of the runs with SUCCESS, and a refusal of the solved tasks', () => {
  const { totals, intervals } = totalsOf(TASKS);
  expect(totals).toMatchObject({
    tasks: 5,
    success: 2,
    solved: 3,
    false_success: 1,
    refused_correct: 2,
    cost_usd: 3.3,
  });
  expect(intervals).toMatchObject({
    solved: { value: 3 / 5 },
    false_success: { value: 1 / 2 },
    refused_correct: { value: 2 / 3 },
    seconds_per_task: { value: 2, low: 2, high: 2 },
  });
});

test('no task gives no estimate', () => {
  expect(new Set(Object.values(totalsOf([]).intervals))).toEqual(new Set([null]));
});

test('two results are compared only on the tasks that both have', () => {
  const other = [taskOf('z', 'SUCCESS', true), taskOf('b', 'SUCCESS', true, 1.2), taskOf('a', 'SUCCESS', true, 1.1)];
  expect(compareResults({ tasks: TASKS }, { tasks: other })).toMatchObject({
    tasks: 2,
    left_out: { first: 3, second: 1 },
    measures: {
      solved: { first: 0.5, second: 1, difference: { value: 0.5 }, p: 1, only_first: [], only_second: ['b'] },
      false_success: { difference: { value: -0.5 }, only_first: ['b'] },
      cost_usd: { difference: { value: expect.closeTo(1) } },
    },
  });
  expect(() => compareResults({ tasks: TASKS }, { tasks: other.slice(0, 1) })).toThrow('no task in common');
});

test('cached tokens are added up, and left out if there are none', () => {
  const cached = TASKS.slice(0, 2).map((task) => ({ ...task, cached_tokens: 4 }));
  expect(totalsOf([...cached, ...TASKS.slice(2)]).totals).toMatchObject({ tokens: 50, cached_tokens: 8 });
  expect(totalsOf(TASKS).totals).not.toHaveProperty('cached_tokens');
});
