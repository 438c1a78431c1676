// What each page shows of real runs, and whether everybody can read it.
import type { Page } from 'playwright-core';
import { useSlipway } from '../support/slipway';
import { button, openTab, problemsOf, region, sees, signInLink, useBrowser } from './support/browser';
import { PLAN, createSampleRuns } from './support/sample-runs';
import { startStack, type Stack } from './support/stack';

const slipway = useSlipway();
const visit = useBrowser();
let stack: Stack;
beforeAll(async () => void (stack = await startStack(slipway)));

const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click();

test('before any run, each page says what to do', async () => {
  const page = await visit(stack.url);
  await page.getByLabel('Token').fill('not-a-token');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  const problems = await problemsOf(page, 'sign-in');

  await page.getByLabel('Token').fill(` ${stack.token} `);
  await page.keyboard.press('Enter');
  await sees(page, 'No runs yet');
  problems.push(...(await problemsOf(page, 'no-runs')));
  await page.getByRole('link', { name: 'Start one here' }).click();
  await page.getByText('More options').click();
  problems.push(...(await problemsOf(page, 'new-run')));
  await goTo(page, 'Knowledge');
  await sees(page, 'Nothing has been learned yet');
  await page.goto(`${stack.url}/#/runs/0000`);
  await sees(page.getByRole('alert'), 'There is no run "0000"');
  problems.push(...(await problemsOf(page, 'no-such-run')));
  expect(problems).toEqual([]);
});

describe('with runs', () => {
  let runs: Awaited<ReturnType<typeof createSampleRuns>>;
  beforeAll(async () => void (runs = await createSampleRuns(slipway, stack)));

  test('the list puts what needs a person first, and filters by state and repository', async () => {
    const page = await visit(await signInLink(slipway));
    const rows = page.getByRole('main').getByRole('listitem');
    await sees(region(page, 'Needs you'), 'waits for approval');
    expect((await rows.allTextContents()).slice(0, 2).join()).toMatch(
      new RegExp(`(?=.*${runs.waiting})(?=.*${runs.blocked})`),
    );
    expect(await rows.filter({ hasText: runs.planned }).textContent()).toMatch(
      /shop · instruction.*3\/3\$\d\.\d\d(just now|.* ago)/,
    );
    expect(await problemsOf(page, 'runs')).toEqual([]);

    await page.getByLabel('Repository').selectOption({ label: 'billing' });
    await rows.filter({ hasText: runs.planned }).waitFor({ state: 'detached' });
    await sees(rows, runs.blocked);
    expect(await rows.count()).toBe(1);
    await page.getByLabel('State').selectOption('ended');
    await sees(page, 'No run matches');

    // Pages of three, in place of fifty more runs.
    await page.route(/api\/v1\/runs\?/, (route) => route.continue({ url: `${route.request().url()}&limit=3` }));
    await page.getByRole('link', { name: 'Show all runs' }).click();
    await sees(rows, runs.blocked);
    const listed = await rows.locator('code').allTextContents();
    await button(page, 'Next page').click();
    await region(page, 'Needs you').waitFor({ state: 'detached' });
    await region(page, 'Ended').waitFor();
    expect([...listed, ...(await rows.locator('code').allTextContents())].sort()).toEqual(Object.values(runs).sort());
  });

  test('a planned run shows its evidence, lanes, graph, gates, findings, tests, diff and records', async () => {
    const page = await visit(await signInLink(slipway, runs.planned));
    const { result } = await stack.api.run(runs.planned);
    const evidence = region(page, 'Evidence');
    await sees(evidence, 'One commit was tested, approved and delivered; 1 caveat');
    await sees(evidence, 'The tax rate is a bare number');
    expect(await evidence.locator('code').allTextContents()).toEqual(Array(3).fill(result!.delivered_ref.slice(0, 10)));

    await button(page, /^verify: Failed/).waitFor();
    await button(page, /^verify: Passed/).waitFor();
    await button(page, /^task 1: Done/).click();
    await page.getByText('Prompt for the coder, turn 1').click();
    await sees(page.getByRole('group', { name: 'Job task 1' }), 'Add discount(cents, percent).');
    const problems = await problemsOf(page, 'run-timeline');

    const tabs = {
      Plan: ['3 · Done', PLAN.criteria[0]!.description, 'Met'],
      Gates: ['Corrected', 'diff_matches_claims', 'test/discount.test.js'],
      Findings: ['Round 2', 'Upheld: Nothing bounds the percentage', 'A fix was committed. Capped the discount'],
      Tests: ['4 passed', 'The new tests were run on the base: ', 'an earlier commit'],
      Diff: ['src/tax.js (new)', '+exports.tax = (cents) => Math.round(cents * 1.2);'],
      Log: ['System prompt for the planner'],
      Events: ['run.created'],
    };
    for (const [name, texts] of Object.entries(tabs)) {
      await openTab(page, name);
      for (const text of texts) await sees(region(page, name), text);
      problems.push(...(await problemsOf(page, `run-${name.toLowerCase()}`)));
    }
    expect(problems).toEqual([]);

    await openTab(page, 'Tests');
    await page.getByText('Output of node run-tests.js').first().click();
    await sees(page, 'total works');
    await openTab(page, 'Log');
    await page.getByLabel('Show').selectOption('Envelopes');
    await page.getByText('Added tax, with a test.').click();
    await sees(page, '"commit_message": "feat: add tax"');
  });

  test.each([
    ['blocked', 'Needs you', 'Waive F1: Strings are not refused'],
    ['waiting', 'Needs you', '3. Work out the total'],
    ['parent', 'Repositories', '2 of 2 delivered'],
    ['queued', 'Features', 'Add weekly'],
  ] as const)('the %s run shows "%s"', async (sample, name, text) => {
    const page = await visit(await signInLink(slipway, runs[sample]));
    await sees(region(page, name), text);
    expect(await problemsOf(page, `run-${sample}`)).toEqual([]);
    if (sample !== 'parent') return;
    await page.getByRole('link', { name: 'invoices' }).click();
    await sees(region(page, 'Evidence'), 'One commit was tested, approved and delivered');
    await page.getByRole('link', { name: `run ${runs.parent}` }).waitFor();
  });

  test('workers are listed, and knowledge is read, added and removed', async () => {
    const page = await visit(await signInLink(slipway));
    await goTo(page, 'Workers');
    await sees(page.getByRole('table', { name: 'Queues' }), 'verify');
    await sees(page.getByRole('table', { name: 'Connected workers' }), 'Serving');
    const problems = await problemsOf(page, 'workers');

    await goTo(page, 'Knowledge');
    await sees(page, 'Amounts are whole cents');
    await page.getByLabel('What should later agents know?').fill('Prices include no tax.');
    await button(page, 'Add').click();
    const added = page.getByRole('listitem').filter({ hasText: 'Prices include no tax.' });
    await sees(added, 'Added by a person');
    problems.push(...(await problemsOf(page, 'knowledge')));
    await button(added, 'Remove').click();
    problems.push(...(await problemsOf(page, 'confirmation')));
    await button(added, 'Remove it').click();
    await added.waitFor({ state: 'detached' });
    expect(problems).toEqual([]);
  });
});
