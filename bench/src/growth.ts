// Whether a step costs more when the coordinator has more runs, active or stored.
import { drive } from './engine/load';
import { query } from './engine/processes';
import { startSlipwayEngine } from './engine/slipway';
import { compared, type Figure } from './figures';
import { megabytes } from './memory';

const RUNS = 2000;
const STORED = 100_000;

// Copies of one finished run, each with its key and all its events.
const COPY_A_RUN = `
  CREATE TEMP TABLE copies AS SELECT left(md5(n::text), 12) AS copy, model.* FROM generate_series(1, ${STORED}) AS n, (SELECT * FROM runs LIMIT 1) AS model;
  INSERT INTO runs (id, sequence, state, body, summary, repo_hash)
    SELECT copy, sequence, state, replace(body, id, copy), replace(summary, id, copy), repo_hash FROM copies;
  INSERT INTO run_keys (key, run_id) SELECT md5(copy), copy FROM copies;
  INSERT INTO events (run_id, sequence, body)
    SELECT copy, events.sequence, replace(events.body, id, copy) FROM copies JOIN events ON run_id = id;`;

async function costOf({ active, stored = false }: { active: number; stored?: boolean }): Promise<{ ms: number; mb: number }> {
  const engine = await startSlipwayEngine();
  try {
    await drive(engine, { runs: 100, atOnce: 50 });
    if (stored) for (const sql of [COPY_A_RUN, 'VACUUM ANALYZE', 'CHECKPOINT']) await query(engine.databaseUrl, sql);
    const { stepsASecond } = await drive(engine, { runs: RUNS, atOnce: active });
    return { ms: 1000 / stepsASecond, mb: megabytes(engine.coordinator.pid, 'status', 'VmHWM') };
  } finally {
    await engine.stop();
  }
}

export async function growth(): Promise<Figure[]> {
  const few = await costOf({ active: 100 });
  const cases = {
    '1,000 active runs, against 100': await costOf({ active: 1000 }),
    '100,000 finished runs stored, against none': await costOf({ active: 100, stored: true }),
  };
  return Object.entries(cases).flatMap(([name, { ms, mb }]) => [
    compared(`Time for a step with ${name}`, { unit: 'ms', ours: ms, baseline: few.ms, most: 1.5 }),
    compared(`Coordinator's peak memory with ${name}`, { unit: 'MB', ours: mb, baseline: few.mb, most: 1.5 }),
  ]);
}
