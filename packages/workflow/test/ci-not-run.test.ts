import { RepoConfig } from '@slipway/contracts';
import { ciNotRunRisks } from '../src/change/ci-not-run';
import { INSPECTION, Story } from './fixtures';

const LEFT_OUT = ['`make e2e` (it needs a service)', 'CodeQL (an action)'];

test('the checks that are left out are one risk, without one that a flag runs after all', () => {
  const { run } = new Story({}, { ci_not_run: LEFT_OUT });
  expect(ciNotRunRisks(run)).toEqual([expect.stringContaining(LEFT_OUT.join('; '))]);
  expect(ciNotRunRisks({ ...run, options: { ...run.options, verify: 'make e2e' } })).toEqual([
    "The repository's CI has checks that were not run: CodeQL (an action).",
  ]);
});

test('a long list ends in a count', () => {
  const ci_not_run = Array.from({ length: 50 }, (_, index) => `check ${index + 10} (an action)`);
  const [risk] = ciNotRunRisks(new Story({}, { ci_not_run }).run);
  expect(risk).toMatch(/check 27 \(an action\); and 32 more\.$/);
});

test('a long command keeps its reason', () => {
  const ci_not_run = [`\`docker run ${'--option '.repeat(40)}\` (it needs a container or the network)`];
  const [risk] = ciNotRunRisks(new Story({}, { ci_not_run }).run);
  expect(risk).toMatch(/: `docker run .{80,90}…` \(it needs a container or the network\)\.$/);
});

test('the risk is gone when the base moves to rules that leave nothing out', () => {
  const story = new Story({}, { ci_not_run: LEFT_OUT }).round('code');
  const base = 'c'.repeat(40);
  const config = RepoConfig.parse({ verify: 'npm test' });
  const rules = { base, config, detected: INSPECTION.detected, rule_files: [], rule_files_changed: false };
  story.answer('prepare', { type: 'moved', base, commit: story.newCommit(), rules });
  expect(ciNotRunRisks(story.run)).toEqual([]);
});
