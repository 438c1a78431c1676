import { BadInput } from '@slipway/contracts';
import { descriptionOf, readFeatures, readQueueSettings } from '../src/index';

const json = (value: unknown) => JSON.stringify(value, null, 2);
const read = (value: unknown) => readFeatures(typeof value === 'string' ? value : json(value), 'features.json');
const one = (id: string | number, more = {}) => ({ id, title: `Add ${id}`, ...more });
const ids = (value: unknown) => read(value).map(({ id }) => id);

const LOGIN = {
  id: 'login',
  title: 'Log in',
  description: 'By e-mail.',
  acceptanceCriteria: ['It works'],
  dependencies: [1],
};
const LIST = json({ features: [LOGIN, one(1)] });

describe('features.json', () => {
  test('a feature of a list', () => {
    const [login] = read(LIST);
    expect(login).toEqual({
      id: 'login',
      title: 'Log in',
      text: 'Log in\n\nBy e-mail.\n\n## Acceptance criteria\n\n- It works',
      criteria: [{ id: 'vc-1', description: 'It works' }],
      depends_on: ['1'],
      done: false,
      delivered: null,
    });
    expect(descriptionOf(login!)).toBe('By e-mail.');
  });

  test('the lowest priority goes first, ties keep their order, and none is last', () => {
    const priorities = { a: null, b: 10, c: '2', d: 'High', e: 2, f: undefined };
    const features = Object.entries(priorities).map(([id, priority]) => one(id, { priority }));
    expect(ids({ features })).toEqual(['d', 'c', 'e', 'b', 'a', 'f']);
  });

  test('an object by id goes by its queue', () => {
    const subtasks = [{ id: 1, description: 'Model', status: 'completed' }, 'Route'];
    const features = {
      a: { name: 'A' },
      b: { name: 'B' },
      c: { name: 'C', subtasks },
      d: { name: 'D' },
      e: { name: 'E', status: 'Done' },
    };
    const found = read({ features, queue: { pending: ['d'], in_progress: ['c'], completed: ['b'] } });
    expect(found.filter(({ done }) => !done).map(({ id }) => id)).toEqual(['c', 'd', 'a']);
    expect(found[0]!.text).toBe('C\n\n## Subtasks\n\n- Model (already done)\n- Route');
  });

  test('ids that look like numbers keep the order of the file', () => {
    expect(ids('{"features": {"2": {"name": "B"}, "1": {"name": "A"}}}')).toEqual(['2', '1']);
  });

  test.each([
    ['a BOM and CRLF', `\ufeff${LIST.replaceAll('\n', '\r\n')}`],
    ['comments and a trailing comma', `// Spring\n${LIST.replace('"It works"', '"It works",')}`],
    ['keys in another case', LIST.replace('acceptanceCriteria', 'Acceptance_Criteria').replace('"id"', '"ID"')],
    ['empty items', LIST.replace('"It works"', '"", " It works ", null')],
  ])('%s read the same', (_, text) => expect(read(text)).toEqual(read(LIST)));

  test.each([
    [
      [one('a', { dependencies: ['b'] }), one('b', { dependencies: ['a'] })],
      /line 12, column 21: .* cycle \(a → b → a\)/,
    ],
    [[one('a', { dependencies: ['z'] })], /line 5, column 21: feature a depends on z, which is not a feature/],
    [[one('a'), one('a')], /line 7, column 11: the feature id a is used twice/],
    ['{"features": {"a": {"name": "A"},\n"a": {"name": "B"}}}', /line 2, .*id a is used twice/],
    [Array.from({ length: 501 }, (_, id) => one(id)), /501 features, and a queue takes at most 500/],
    [[{ title: 'A' }], /line 2, column 3: this feature has no "id"/],
    [[{ id: 'a' }], /feature a does not say what to build/],
    [[one('a', { status: 'complted' })], /line 5, .*did you mean "completed"/],
    [[one('a', { priority: 'soon' })], /line 5, .*priority must be a number/],
    [[one('a', { dependancies: ['b'] }), one('b')], /line 5, .*did you mean "dependencies"/],
    [[one('a', { description: 'x\0' })], /line 5, .*no character/],
    [{ features: [one('a')], queue: { pending: ['b'] } }, /the queue lists "b", which is not a feature/],
    [{ features: [one('a')], queue: { pending: ['a'], completed: ['a'] } }, /the queue lists "a" twice/],
    [{ tasks: [] }, /there is no "features"/],
    [{ features: [] }, /there are no features/],
    ['{\n  "features": [}', /line 2, column 16: this is not valid JSON/],
    ['['.repeat(100_000), /nested too deeply/],
    ['', /is empty/],
  ])('bad input %# is refused with its place', (value, message) => {
    expect(() => read(value)).toThrow(BadInput);
    expect(() => read(value)).toThrow(new RegExp(`^features\\.json.*${message.source}`));
  });
});

describe("a repository's settings", () => {
  const settings = (value: unknown) => readQueueSettings(json(value), 'config.json');

  test('each one is read, and what belongs to another program is passed over', () => {
    const agentModels = { planner: 'big', 'qa-reviewer': 'keen', qaFixer: 'small', coder: 'inherit' };
    const file = { mode: 'Autonomous', autoContinue: 'FALSE', maxIterations: '4', maxQARetries: 0, autoCommit: false };
    expect(settings({ ...file, agentModels, cloudSync: { enabled: false }, version: '1.0.0' })).toEqual({
      wishes: {
        ...{ auto_continue: false, max_iterations: 4, review_rounds: 0, auto_commit: false, sync_knowledge: false },
        models: { planner: 'big', reviewer: 'keen', fixer: 'small' },
      },
      options: { autonomous: true },
      warnings: [],
    });
  });

  test('an unknown mode or agent is told of', () => {
    expect(settings({ mode: 'turbo', agentModels: { codr: 'big' } }).warnings).toEqual([
      expect.stringMatching(/line 2, .*the mode "turbo" is not used/),
      expect.stringMatching(/line 4, .*did you mean "coder"/),
    ]);
  });

  test.each([
    [{ autoCommit: 'never' }, '"autoCommit" must be true or false'],
    [{ autoComit: false }, 'did you mean "autoCommit"'],
    [{ maxIterations: 0 }, '"maxIterations" must be a whole number, 1 or more'],
    [{ agentModels: ['big'] }, '"agentModels" must be an object'],
  ])('%j is refused', (value, message) =>
    expect(() => settings(value)).toThrow(new RegExp(`^config.json, line 2, .*${message}`)),
  );
});
