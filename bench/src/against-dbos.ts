// Slipway's coordination beside DBOS's, with steps that do nothing.
import { startDbosEngine } from './engine/dbos';
import { drive, type Engine, type EngineSpeed } from './engine/load';
import { startSlipwayEngine } from './engine/slipway';
import { compared, type Figure, median } from './figures';

const ROUNDS = 3;

/** On new servers, and alone on the machine: an idle DBOS still polls. */
async function measureSpeed(start: () => Promise<Engine>): Promise<EngineSpeed> {
  const engine = await start();
  try {
    await drive(engine, { runs: 200, atOnce: 50 });
    const { handOffMs } = await drive(engine, { runs: 20, atOnce: 1 });
    const { stepsPerSecond } = await drive(engine, { runs: 300, atOnce: 50 });
    return { handOffMs, stepsPerSecond };
  } finally {
    await engine.stop();
  }
}

export async function peer(): Promise<Figure[]> {
  const rounds: { ours: EngineSpeed; baseline: EngineSpeed }[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({ ours: await measureSpeed(startSlipwayEngine), baseline: await measureSpeed(startDbosEngine) });
  const medians = (key: keyof EngineSpeed) => ({
    ours: median(rounds.map(({ ours }) => ours[key])),
    baseline: median(rounds.map(({ baseline }) => baseline[key])),
  });
  return [
    compared('Hand-off, p50, against DBOS', { unit: 'ms', ...medians('handOffMs'), maxRatio: 0.5 }),
    compared('Steps a second with 50 runs at once, against DBOS', {
      unit: '',
      ...medians('stepsPerSecond'),
      minRatio: 1,
    }),
  ];
}
