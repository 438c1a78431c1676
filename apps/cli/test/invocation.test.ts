import { execaSync } from 'execa';
import fc from 'fast-check';
import { invocation, quote } from '../src/invocation';

test.each([
  [{}, 'slipway'],
  [{ SLIPWAY_LAUNCHER: './slipway', PATH: '/bin:.' }, './slipway'],
  [{ SLIPWAY_LAUNCHER: 'slipway' }, './slipway'],
  [{ SLIPWAY_LAUNCHER: '/opt/bin/sw', PATH: '/bin:/opt/bin' }, 'sw'],
  [{ SLIPWAY_LAUNCHER: '/my clone/slipway', PATH: '/bin' }, "'/my clone/slipway'"],
  [{ SLIPWAY_HOME: '/a b', SLIPWAY_CONFIG: 'c.yml' }, "SLIPWAY_HOME='/a b' SLIPWAY_CONFIG=c.yml slipway"],
  [
    { SLIPWAY_URL: 'https://s.example', SLIPWAY_TOKEN: 'secret', SLIPWAY_HOME: '/a' },
    'SLIPWAY_URL=https://s.example slipway',
  ],
  [{ SLIPWAY_URL: 'https://me:secret@s.example' }, 'slipway'],
])('with %j, Slipway is called as %s', (env, expected) => {
  expect(invocation(env)).toBe(expected);
});

test('a shell reads a quoted word as that word', () => {
  const unit = fc.constantFrom(...'a1 \t\n\'"\\$`!*?~#=;&|<>(){}[]-/é');
  const words = fc.sample(fc.string({ unit, maxLength: 6 }), { seed: 1, numRuns: 500 });
  const { stdout } = execaSync('sh', ['-c', `printf '%s\\0' ${words.map(quote).join(' ')}`]);
  expect(stdout.split('\0').slice(0, -1)).toEqual(words);
});
