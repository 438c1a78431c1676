// Who gets into the dashboard, and that nothing which users or agents wrote runs there.
import { generalLens, GOOD_WORK, reject } from '../support/sample';
import { useSlipway } from '../support/slipway';
import { button, openTab, region, sees, signInLink, useBrowser } from './support/browser';
import { NO_FIX } from './support/sample-runs';
import { startStack, type Stack } from './support/stack';

const slipway = useSlipway();
const visit = useBrowser();
let stack: Stack;
beforeAll(async () => void (stack = await startStack(slipway)));

test('shows what users and agents wrote as text', async () => {
  const markup = '<img src=x onerror=alert(1)><a href="javascript:alert(1)">[x](javascript:alert(1))</a>';
  const scripts = {
    coder: () => ({ write: { ...GOOD_WORK, 'notes.html': `${markup}\n` }, envelope: { summary: markup } }),
    reviewer: generalLens(() => reject({ title: markup, detail: markup })),
    fixer: NO_FIX,
  };
  const page = await visit(
    await signInLink(slipway, await stack.start(slipway.project({ scripts }), { input: markup })),
  );
  const planted = page.locator('img, a:not([href^="#"])');
  await sees(region(page, 'Needs you'), markup);
  for (const tab of ['Plan', 'Findings', 'Diff', 'Log']) {
    await openTab(page, tab);
    await sees(region(page, tab), markup);
    expect(await planted.count()).toBe(0);
  }
  await page.getByRole('link', { name: 'Runs', exact: true }).click();
  await page.getByRole('link', { name: markup }).waitFor();
  expect(await planted.count()).toBe(0);
});

test('a link signs in once and leaves the address; the theme is kept; signing out ends the session', async () => {
  const link = await signInLink(slipway);
  const page = await visit(link);
  await page.getByRole('link', { name: 'New run' }).waitFor();
  expect(page.url()).toBe(`${stack.url}/#/`);
  const second = await visit(link);
  await second.getByRole('alert').waitFor();
  await second.getByLabel('Token').waitFor();

  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.getByLabel('Theme').selectOption('Dark theme');
  await page.reload();
  await page.getByRole('link', { name: 'New run' }).waitFor();
  expect(await background()).not.toBe(light);

  const token = await page.evaluate("localStorage.getItem('slipway.token')");
  await button(page, 'Sign out').click();
  await page.getByLabel('Token').waitFor();
  expect((await fetch(`${stack.url}/api/v1/whoami`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(
    401,
  );
});

test('a token that may only read is offered no action, and is signed out when it is revoked', async () => {
  const { stdout: token } = await slipway.cli(['token', 'create', 'onlooker', '--scope', 'read']);
  const id = await stack.start(slipway.project({ scripts: { reviewer: generalLens(() => reject()), fixer: NO_FIX } }));
  const page = await visit(`${stack.url}/#/runs/${id}`);
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
  await sees(region(page, 'Needs you'), 'To resume it, sign in with a token that has the scope run');
  expect(await button(page, /Resume|Cancel run/).count()).toBe(0);
  await slipway.cli(['token', 'revoke', 'onlooker']);
  await sees(page, 'Your session has ended');
});
