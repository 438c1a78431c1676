// Whether a step costs more when the coordinator has more runs, active or stored.
import { drive } from './engine/load';
import { query } from './engine/processes';
import { startSlipwayEngine } from './engine/slipway';
import { compared, type Figure, interleavedMedians } from './figures';
import { megabytes } from './memory';

const ROUNDS = 3;
const STORED = 100_000;

// Copies of one finished run, each with its key and all its events.
const COPY_A_RUN = `
  CREATE TEMP TABLE copies AS SELECT left(md5(n::text), 12) AS copy, model.*
    FROM generate_series(1, ${STORED}) AS n, (SELECT * FROM runs LIMIT 1) AS model;
  INSERT INTO runs (id, sequence, state, body, summary, repo_hash)
    SELECT copy, sequence, state, replace(body, id, copy), replace(summary, id, copy), repo_hash FROM copies;
  INSERT INTO run_keys (key, input_key, run_id) SELECT md5(copy), md5(copy), copy FROM copies;
  INSERT INTO events (run_id, sequence, body)
    SELECT copy, events.sequence, replace(events.body, id, copy) FROM copies JOIN events ON run_id = id;`;

const CASES = [
  { name: '100 active runs', active: 100, runs: 500, stored: false },
  { name: '1,000 active runs, against 100', active: 1000, runs: 2000, stored: false },
  { name: '100,000 finished runs stored, against none', active: 100, runs: 500, stored: true },
];

/** Each case has servers of its own. */
export async function growth(): Promise<Figure[]> {
  const engines: Awaited<ReturnType<typeof startSlipwayEngine>>[] = [];
  try {
    for (const { stored } of CASES) {
      const engine = await startSlipwayEngine();
      engines.push(engine);
      await drive(engine, { runs: 100, atOnce: 50 });
      if (stored) for (const sql of [COPY_A_RUN, 'VACUUM ANALYZE', 'CHECKPOINT']) await query(engine.databaseUrl, sql);
    }
    const timed = CASES.map(
      ({ active, runs }, index) =>
        async () =>
          1000 / (await drive(engines[index], { runs, atOnce: active })).stepsPerSecond,
    );
    const [leastMs, ...times] = await interleavedMedians(ROUNDS, timed);
    const [leastMb, ...peaks] = engines.map(({ coordinator }) => megabytes(coordinator.pid, 'status', 'VmHWM'));
    return CASES.slice(1).flatMap(({ name }, index) => [
      compared(`Time for a step with ${name}`, { unit: 'ms', ours: times[index], baseline: leastMs, maxRatio: 1.5 }),
      compared(`Coordinator's peak memory with ${name}`, {
        unit: 'MB',
        ours: peaks[index],
        baseline: leastMb,
        maxRatio: 1.5,
      }),
    ]);
  } finally {
    await Promise.all(engines.map((engine) => engine.stop()));
  }
}
