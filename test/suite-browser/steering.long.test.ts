// A person follows and steers live runs from the page.
import { type ModelRequest, startModel, useCleanup } from '@slipway/testkit';
import type { Page } from 'playwright-core';
import { APPROVE, generalLens, GOOD_WORK, HONEST, inTurn, reject, sampleRepo } from '../support/sample';
import { latch, useSlipway } from '../support/slipway';
import { button, inState, openTab, problemsOf, region, sees, signInLink, useBrowser } from './support/browser';
import { NO_FIX } from './support/sample-runs';
import { startStack, type Stack } from './support/stack';
import { startTcpProxy } from './support/tcp-proxy';

const slipway = useSlipway();
const visit = useBrowser();
const defer = useCleanup(afterEach);
let stack: Stack;
beforeAll(async () => void (stack = await startStack(slipway)));

/** A project whose coder waits to be released. */
function held() {
  const [reached, released] = [latch(), latch()];
  const project = slipway.project();
  project.scripts.coder = async (request) => {
    reached.open();
    await released.opened;
    return HONEST.coder!(request);
  };
  return { project, reached: reached.opened, release: released.open };
}

/** Headless Chromium hides no tab by itself. */
const setHidden = (page: Page, value: boolean) =>
  page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);

test('starts a run and follows it live, in the list too; a hidden tab catches up when it is shown', async () => {
  const { project, release } = held();
  const page = await visit(await signInLink(slipway));
  await page.getByRole('link', { name: 'New run' }).click();
  await page.getByLabel('What should be done?').fill('Add a subtract function');
  await page.getByLabel('Repository').fill(project.repo.dir);
  await page.getByText('More options').click();
  await page.getByLabel('Branch').fill('no..branch');
  await button(page, 'Start the run').click();
  await sees(page.getByRole('alert'), 'no..branch');
  await page.getByLabel('Branch').fill('feat/from-the-page');
  await button(page, 'Start the run').click();

  await inState(page, 'Coding');
  await sees(region(page, 'Now'), 'Prompt for the coder, turn 1');
  await sees(region(page, 'Evidence'), 'No result yet');
  expect(await problemsOf(page, 'run-live')).toEqual([]);
  const list = await visit(await signInLink(slipway));
  await sees(region(list, 'At work'), 'Coding');
  const hiddenTab = await visit(await signInLink(slipway));
  await sees(region(hiddenTab, 'At work'), 'Coding');
  await setHidden(hiddenTab, true);

  release();
  await sees(region(page, 'Evidence'), /^One commit was tested, approved and delivered$/);
  await sees(
    page.getByRole('group', { name: 'Delivered', exact: true }),
    project.repo.git('rev-parse', 'feat/from-the-page').slice(0, 10),
  );
  await sees(region(list, 'Ended'), 'Completed');
  await sees(region(hiddenTab, 'At work'), 'Coding');
  await setHidden(hiddenTab, false);
  await sees(region(hiddenTab, 'Ended'), 'Completed');
});

test("shows a real agent's tool calls as it makes them, and cancels its run", async () => {
  const ended = latch();
  const model = await startModel(async ({ toolResults }: ModelRequest) => {
    if (toolResults.length > 0) await ended.opened;
    return { shell: 'cat src/add.js' };
  });
  defer(() => (ended.open(), model.stop()));
  const project = slipway.project({
    config: { agents: { default: { use: 'pi', model: 'scripted', base_url: model.url } } },
  });
  const page = await visit(await signInLink(slipway, await stack.start(project, { config_file: project.configFile })));
  await sees(region(page, 'Now'), 'cat src/add.js');
  await button(page, /^task 1: Open/).click();
  const job = page.getByRole('group', { name: 'Job task 1' });
  await sees(job, '1 tool call');
  await sees(job, 'cat src/add.js');

  await button(page, 'Cancel run').click();
  await button(page, 'Cancel the run').click();
  await inState(page, 'Cancelled');
  await sees(region(page, 'Evidence'), 'Nothing was delivered');
});

async function tabTo(page: Page, name: string) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if ((await page.evaluate('document.activeElement.textContent')) === name) return;
  }
  throw new Error(`The keyboard does not reach "${name}".`);
}

test('sends a plan back and approves the next, by keyboard alone', async () => {
  const plan = (title: string) => ({ envelope: { title, tasks: [{ id: '1', title: 'Add subtract' }] } });
  const project = slipway.project({ scripts: { planner: inTurn(plan('First try'), plan('Second try')) } });
  const page = await visit(
    await signInLink(slipway, await stack.start(project, { workflow: 'feature', approve_plan: true })),
  );
  await sees(region(page, 'Needs you'), 'First try');
  await tabTo(page, 'Send it back…');
  await page.keyboard.press('Enter');
  await page.getByLabel('Reason').waitFor();
  await page.keyboard.type('Name the test too.');
  await tabTo(page, 'Send');
  await page.keyboard.press('Enter');

  await sees(region(page, 'Needs you'), 'Second try');
  expect(project.callsOf('planner')[1]!.prompt).toContain('Name the test too.');
  expect(project.callsOf('coder')).toEqual([]);
  await tabTo(page, 'Approve the plan');
  const [approval] = await Promise.all([page.waitForRequest(/\/approve$/), page.keyboard.press('Enter')]);
  expect(approval.postDataJSON()).toEqual({ about: expect.stringMatching(/^[0-9a-f]{8}$/) });
  await inState(page, 'Completed');
});

test('resumes a stopped run with a note and a waiver, which the evidence then discloses', async () => {
  const project = slipway.project({ scripts: { reviewer: generalLens(inTurn(reject(), APPROVE)), fixer: NO_FIX } });
  const page = await visit(await signInLink(slipway, await stack.start(project)));
  await inState(page, 'Needs review');
  await sees(page.getByRole('group', { name: 'Approved', exact: true }), 'Not approved');
  await page.getByLabel('Waive F1').check();
  await page.getByLabel('Note for the agents').fill('Callers pass only numbers.');
  await button(page, 'Resume').click();

  await sees(region(page, 'Evidence'), 'delivered; 1 caveat');
  await sees(region(page, 'Evidence'), 'Waived F1: Strings are not refused');
  expect(project.callsOf('reviewer').at(-1)!.prompt).toContain('Callers pass only numbers.');
});

test('answers a question, then pauses and resumes', async () => {
  const released = latch();
  const coder = async () => (await released.opened, { write: GOOD_WORK });
  const project = slipway.project({ repo: sampleRepo({ '.slipway.yml': 'checks: {}\n' }), scripts: { coder } });
  const page = await visit(await signInLink(slipway, await stack.start(project)));
  await button(page, 'Give a test command…').click();
  await page.getByLabel('Command').fill('node run-tests.js');
  await button(page, 'Send').click();
  await inState(page, 'Coding');
  await button(page, 'Pause').click();
  await sees(region(page, 'Needs you'), 'Paused by');
  released.open();
  await button(page, 'Resume').click();
  await sees(page.getByRole('group', { name: 'Tested' }), 'node run-tests.js: 2 passed');
});

/** The text of every row of a list that draws only what is in view. */
async function rowsOf(page: Page, name: string, amount: number): Promise<string[]> {
  const list = page.getByRole('group', { name });
  await list.locator(`[aria-setsize="${amount}"]`).first().waitFor();
  const rowAt = (position: number) => list.locator(`[aria-posinset="${position}"]`);
  const rows: string[] = [];
  while (rows.length < amount) {
    if (rows.length > 0) await rowAt(rows.length).evaluate((row) => row.scrollIntoView());
    await rowAt(rows.length + 1).waitFor();
    const drawn = await list
      .getByRole('listitem')
      .evaluateAll((all) => all.map((row) => [row.ariaPosInSet, row.textContent]));
    for (const [position, text] of drawn) rows[Number(position) - 1] = text!;
  }
  return rows;
}

test('loses and regains the connection, with no event or record missed or doubled', async () => {
  const { project, reached, release } = held();
  const id = await stack.start(project);
  const proxy = await startTcpProxy(stack.url);
  defer(proxy.stop);
  const page = await visit((await signInLink(slipway, id)).replace(stack.url, proxy.url));
  await reached;
  await sees(region(page, 'Now'), 'Prompt for the coder, turn 1');

  proxy.cut();
  await sees(page, 'Connection lost');
  expect(await problemsOf(page, 'run-offline')).toEqual([]);
  release();
  await stack.reaches(id, 'completed');
  await inState(page, 'Coding');
  const again = page.waitForRequest((request) => request.url().endsWith('/events'));
  proxy.reconnect();
  expect(Number((await again).headers()['last-event-id'])).toBeGreaterThan(0);
  await inState(page, 'Completed');
  await page.getByText('Connection lost').waitFor({ state: 'detached' });

  const events = await stack.api.events(id);
  await openTab(page, 'Events');
  expect(await rowsOf(page, 'All events', events.length)).toEqual(
    events.map(({ sequence, type }) =>
      expect.stringMatching(`^${Number(sequence)}[\\d:]{8}${type.replace('slipway.', '')}`),
    ),
  );
  const logs = await fetch(`${stack.url}/api/v1/runs/${id}/logs`, {
    headers: { authorization: `Bearer ${stack.token}` },
  });
  const records = await logs.json();
  await openTab(page, 'Log');
  expect(await rowsOf(page, 'Records', records.length)).toEqual(
    records.map(({ label, text }) => expect.stringContaining(label + text)),
  );
});
