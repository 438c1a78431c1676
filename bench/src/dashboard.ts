// How soon the dashboard shows a long list and a long run. Prints the table of docs/dashboard.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { Browser } from 'playwright-core';
import { launch } from '../../test/suite-browser/support/chromium';
import { startStack } from '../../test/suite-browser/support/stack';
import { postgresMember } from '../../test/support/members';
import { startSlipway } from '../../test/support/slipway';
import { median } from './figures';

const AMOUNT = 10_000;
const LOADS = 7;
const TARGET_MS = 1000;

/** Copies a real run until there are AMOUNT. One in 500 is paused, so the first page draws on the whole table. */
const COPY_RUNS = `
  INSERT INTO runs (id, sequence, state, body, summary, repo_hash)
  SELECT copy, sequence, new_state, replace(body, id, copy),
    (replace(summary, id, copy)::jsonb || jsonb_build_object('state', new_state, 'title', 'Run ' || n))::text,
    repo_hash
  FROM runs, generate_series(2, ${AMOUNT}) AS n,
    LATERAL (SELECT left(md5(n::text), 12) AS copy,
      CASE WHEN n % 500 = 0 THEN 'paused' ELSE 'completed' END AS new_state) AS made`;

/** Adds records to the real run's jobs until it has AMOUNT: tool calls, and at every tenth 4 kB of output. */
const ADD_TRACES = `
  INSERT INTO traces (id, run_id, body, detail)
  SELECT 'added-' || n, run_id,
    (body::jsonb || jsonb_build_object(
      'id', 'added-' || n,
      'kind', CASE WHEN n % 10 = 0 THEN 'output' ELSE 'tool' END,
      'text', 'bash: grep -rn "total" src/cart/part-' || n || '.js'))::text,
    CASE WHEN n % 10 = 0 THEN to_json(repeat(md5(n::text), 128))::text END
  FROM (SELECT run_id, body, row_number() OVER () - 1 AS turn, count(*) OVER () AS had FROM traces) AS real
  JOIN generate_series(1, ${AMOUNT}) AS n ON n % had = turn AND n > had`;

interface Case {
  name: string;
  route: string;
  /** An expression that is true in the page once it has appeared. */
  shown: string;
}

function casesOf(id: string): Case[] {
  const has = (selector: string) => `document.querySelector('${selector}')`;
  const allRecords = `${has('.tabs')}?.textContent.includes('Log ${AMOUNT.toLocaleString('en-US')}')`;
  return [
    {
      name: 'A list of 10,000 runs: its first page',
      route: '/',
      shown: "document.querySelectorAll('.run-row').length === 50",
    },
    {
      name: 'A run with 10,000 trace records: evidence and lanes, all records loaded',
      route: `/runs/${id}`,
      shown: `${has('.proof.good')} && ${has('.bar')} && ${allRecords}`,
    },
    { name: 'The same run, opened at its log', route: `/runs/${id}/log`, shown: has(`[aria-setsize="${AMOUNT}"]`) },
  ];
}

/** From the start of navigation, with an empty cache, to the frame after the one that shows it. */
async function load(
  browser: Browser,
  { url, token }: { url: string; token: string },
  { route, shown }: Case,
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(`
    localStorage.setItem('slipway.token', ${JSON.stringify(token)});
    window.appeared = new Promise((resolve, reject) => {
      const look = () => requestAnimationFrame(${shown} ? () => resolve(performance.now()) : look);
      requestAnimationFrame(look);
      setTimeout(() => reject(new Error('It did not appear in a minute.')), 60000);
    });`);
  await page.goto(`${url}/#${route}`);
  const ms = await page.evaluate<number>('appeared');
  await page.close();
  return ms;
}

async function fill(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    for (const statement of [COPY_RUNS, ADD_TRACES, 'ANALYZE']) await client.query(statement);
    const { rows } = await client.query('SELECT count(*)::int FROM runs UNION ALL SELECT count(*)::int FROM traces');
    if (rows.some(({ count }) => count !== AMOUNT))
      throw new Error(`The runs and records number ${JSON.stringify(rows)}.`);
  } finally {
    await client.end();
  }
}

const dir = (process.env.SLIPWAY_TEST_DIR = mkdtempSync(join(tmpdir(), 'slipway-bench-')));
const browser = await launch();
const postgres = await (await postgresMember()).start();
const slipway = await startSlipway({ SLIPWAY_DATABASE_URL: postgres.url });
try {
  const stack = await startStack(slipway);
  const { id } = await stack.reaches(await stack.start(slipway.project()), 'completed');
  await fill(postgres.url);

  console.log(`${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Chromium ${browser.version()}\n`);
  console.log('| Page | Median | Slowest |\n| --- | --- | --- |');
  for (const one of casesOf(id)) {
    const times: number[] = [];
    while (times.length < LOADS) times.push(Math.round(await load(browser, stack, one)));
    console.log(`| ${one.name} | ${median(times)} ms | ${Math.max(...times)} ms |`);
    if (median(times) > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await slipway.stop();
  await postgres.kill('SIGINT');
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}
