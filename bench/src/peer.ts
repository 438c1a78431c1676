// Slipway's coordination beside DBOS's, with steps that do nothing.
import { startDbosEngine } from './engine/dbos';
import { drive, type Engine, type Pace } from './engine/load';
import { startSlipwayEngine } from './engine/slipway';
import { compared, type Figure, median } from './figures';

const ROUNDS = 3;

/** On new servers, and alone on the machine: an idle DBOS still polls. */
async function paceOf(start: () => Promise<Engine>): Promise<Pace> {
  const engine = await start();
  try {
    await drive(engine, { runs: 200, atOnce: 50 });
    const { handOffMs } = await drive(engine, { runs: 20, atOnce: 1 });
    const { stepsASecond } = await drive(engine, { runs: 300, atOnce: 50 });
    return { handOffMs, stepsASecond };
  } finally {
    await engine.stop();
  }
}

export async function peer(): Promise<Figure[]> {
  const rounds: { ours: Pace; baseline: Pace }[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({ ours: await paceOf(startSlipwayEngine), baseline: await paceOf(startDbosEngine) });
  const medians = (key: keyof Pace) => ({
    ours: median(rounds.map(({ ours }) => ours[key])),
    baseline: median(rounds.map(({ baseline }) => baseline[key])),
  });
  return [
    compared('Hand-off, p50, against DBOS', { unit: 'ms', ...medians('handOffMs'), most: 0.5 }),
    compared('Steps a second with 50 runs at once, against DBOS', { unit: '', ...medians('stepsASecond'), least: 1 }),
  ];
}
