import { NO_USAGE } from '@slipway/contracts';
import { createMasker } from '@slipway/masking';
import { maskReport } from '../src/mask-report';

const SECRET = 'inventory_service';
const PATH = `${SECRET}/auth.py`;
const masker = createMasker({ POSTGRES_PASSWORD: SECRET, ADMIN_PASSWORD: 'deadbeef01' });
const masked = (output: object, input = {}) =>
  maskReport({ outcome: { type: 'done', output }, usage: NO_USAGE, gates: [] }, masker, input).outcome.output;

test.each([
  { change: { files: [{ path: PATH, old_path: `keys/AKIA${'A'.repeat(16)}` }] } },
  { shown: { files: [PATH], opaque: [{ path: PATH }] } },
  { changed_files: [PATH], commit: { sha: 'deadbeef01'.repeat(4), bundle: 'deadbeef01' } },
  { rewritten: [PATH], outdated: [PATH], commands: [{ command: `pytest ${SECRET}` }] },
  {
    rule_files: [`${SECRET}/AGENTS.md`],
    stale_files: [PATH],
    base_branch: `${SECRET}-2`,
    base: 'deadbeef01'.repeat(4),
  },
  { compared: [{ position: { tip: 'deadbeef01'.repeat(4), conflicts: [PATH] } }] },
  {
    seen: {
      fingerprint: 'deadbeef01',
      sighting: {
        url: `https://forge.test/${SECRET}/pulls/1`,
        merge_commit: 'deadbeef01'.repeat(4),
        activity: { checks: [{ name: `test ${SECRET}`, attempt: 'deadbeef01' }], commands: [{ id: 'deadbeef01' }] },
      },
    },
  },
  { head: 'deadbeef01'.repeat(4), free_name: `feat/${SECRET}-2` },
  {
    delivery: {
      branch: `feat/${SECRET}`,
      worktree: `/${SECRET}`,
      pull_request: { url: `https://forge.test/${SECRET}/1` },
    },
  },
])('the names in %j stay as they are', (output) => {
  expect(masked(output)).toEqual(output);
});

test.each([
  { summary: `It logs in with ${SECRET}.` },
  { findings: [{ file: SECRET, detail: [SECRET] }] },
  { envelope: { command: SECRET, deep: { path: SECRET }, [SECRET]: true } },
  { seen: { sighting: { commands: [{ text: SECRET }] } }, problem: SECRET, criteria: [{ id: SECRET }] },
  { plan: { tasks: [{ files: [SECRET] }] } },
])('what an agent wrote in %j is masked', (output) => {
  expect(JSON.stringify(masked(output))).toBe(JSON.stringify(output).replaceAll(SECRET, '***'));
});

test('an agent can name what its job named', () => {
  const output = { plan: { tasks: [{ repo: SECRET }] }, findings: [{ file: PATH }] };
  expect(masked(output, { split_over: [SECRET], part: { files: [PATH] } })).toEqual(output);
});
