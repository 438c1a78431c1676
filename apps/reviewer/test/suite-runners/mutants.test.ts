import { fromPyPi } from '../../../../packages/ledger/test/suite-runners/install';
import { mutate } from '../mutation-job';

test('pytest, where each mutant has the size of the file that Python has just compiled', async () => {
  const tests = 'from cart import *\ndef test_cart():\n    assert net(9, 2) == 7\n    assert rest(9, 2)\n';
  const change = { 'cart.py': 'def net(a, b):\n    return a - b\ndef rest(a, b):\n    return a - b\n' };
  const verify = `${await fromPyPi(['pytest==9.2.0', 'coverage'])}/bin/python -m pytest -q`;
  const { mutation } = await mutate({ 'test_cart.py': tests, '.gitignore': '*.pyc\n' }, change, { verify });
  expect(mutation).toMatchObject({ killed: 2, survivors: [{ line: 4, to: 'return a + b' }], not_compiled: 0 });
}, 300_000);
