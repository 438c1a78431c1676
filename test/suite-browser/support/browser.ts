// Real Chromium, signed in as a person would be.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Slipway } from '../../support/slipway';
import { launch } from './chromium';

/** A limit for what hangs, far above what a loaded machine takes. */
const TIMEOUT_MS = 120_000;

export async function signInLink(slipway: Slipway, ...run: string[]): Promise<string> {
  const { stdout, stderr } = await slipway.cli(['open', ...run, '--print']);
  if (!stdout) throw new Error(`slipway open printed no link:\n${stderr}`);
  return stdout.trim();
}

/** One browser for a file. A test fails if its page throws, breaks the content security policy or opens an alert. */
export function useBrowser() {
  jest.setTimeout(5 * TIMEOUT_MS);
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => void (browser = await launch()));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('dialog', (dialog) => faults.push(`alert: ${dialog.message()}`));
    page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    await page.goto(url);
    return page;
  };
}

/** Waits for the text to be in view. */
export const sees = (place: Page | Locator, text: string | RegExp) => place.getByText(text).first().waitFor();
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const button = (place: Page | Locator, name: string | RegExp) =>
  place.getByRole('button', { name, exact: true });
export const inState = (page: Page, state: string) => sees(page.getByRole('status', { name: 'State' }), state);
export const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Parts of the run' }).getByRole('link', { name }).click();

const LOOKS = [
  { name: 'light', colorScheme: 'light', width: 1280 },
  { name: 'dark', colorScheme: 'dark', width: 1280 },
  { name: 'phone', colorScheme: 'light', width: 375 },
] as const;

/**
 * The serious problems that axe finds in the page, in both themes and at a phone's width.
 * If SLIPWAY_SCREENSHOTS names a folder, a picture of each is saved there.
 */
export async function problemsOf(page: Page, name: string): Promise<string[]> {
  const problems: string[] = [];
  await page.evaluate(axe.source);
  for (const { name: look, colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    // Only colours differ in the dark.
    const options = { resultTypes: ['violations'], ...(look === 'dark' && { runOnly: ['color-contrast'] }) };
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${JSON.stringify(options)}).then((found) => found.violations)`,
    );
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical') problems.push(`${name}, ${look}: ${id} at ${nodes[0]!.html}`);
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      problems.push(`${name}, ${look}: wider than the screen`);
    const dir = process.env.SLIPWAY_SCREENSHOTS;
    if (dir) {
      mkdirSync(dir, { recursive: true });
      await page.screenshot({ path: join(dir, `${name}-${look}.png`), fullPage: true });
    }
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  return problems;
}
