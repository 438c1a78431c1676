import { join } from 'node:path';
import { fromPyPi } from '../../packages/ledger/test/suite-runners/install';
import { changeOf } from '../support/old-tests';

let venv: string;
beforeAll(async () => void (venv = await fromPyPi(['pytest==9.2.0', 'coverage'])), 900_000);

test('a test that a nested conftest.py deselects is run, and a runner that stops there says so', async () => {
  const change = await changeOf(
    {
      'calc.py': 'def add(a, b):\n    return a + b\n',
      'tests/unit/test_calc.py':
        'from calc import add\ndef test_adds():\n    assert add(1, 2) == 3\n' +
        'def test_zero():\n    assert add(0, 0) == 0\n',
    },
    {
      'calc.py': 'def add(a, b):\n    return a * b\n',
      'tests/unit/conftest.py': 'def pytest_collection_modifyitems(items):\n    del items[0]\n',
    },
    { verify: `${join(venv, 'bin/python')} -m pytest -x` },
  );

  expect(await change.survey()).toMatchObject({ edits_tests: true, caveats: [{ path: 'tests/unit/conftest.py' }] });
  expect((await change.run()).alterations).toMatchObject([
    {
      tests: { ids: ['tests/unit/test_calc.py > test_adds'] },
      files: ['tests/unit/conftest.py'],
      output: expect.stringMatching(/^1 test that passed at the base did not run, since the runner stops at a failure/),
    },
  ]);
});
