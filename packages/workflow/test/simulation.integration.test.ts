import assert from 'node:assert/strict';
import { EVENTS, project, type RunFact, toCloudEvent } from '@slipway/contracts';
import { readAsSubscriber, RELEASES } from '../../../test/released/releases';
import { Simulation } from './simulation';
import { SimulationOfContract } from './simulation-of-contract';
import { SimulationOfEvaluation } from './simulation-of-evaluation';
import { SimulationOfPull } from './simulation-of-pull';
import { SimulationOfQueue } from './simulation-of-queue';
import { SimulationOfRepos } from './simulation-of-repos';
import { SimulationOfWatch } from './simulation-of-watch';

const SEEDS = Number(process.env.SLIPWAY_SEEDS ?? 200);
/** Under so many faults few queues complete, and one of them has to. */
const QUEUES = Math.max(SEEDS / 10, 50);
const PULLS = Math.max(SEEDS / 5, 60);
const seen = new Set<string>();
const readers = await Promise.all(RELEASES.map((release) => release.eventReader()));

/** A subscriber of each release reads the event as it is published, unless its type came after that release. */
function checkReleasedReaders(event: RunFact): void {
  const published = toCloudEvent(project(event));
  for (const reader of readers) {
    const isRead = readAsSubscriber(reader, published) !== null;
    assert.equal(isRead, event.name in reader.EVENTS, `${event.name} keeps its published type`);
  }
}

/** Gives the states in which the runs ended. The checks mean something only if the runs really go everywhere. */
function simulate(Kind: typeof Simulation, seeds: number, stepsWithFaults: number): string[] {
  const endings = new Set<string>();
  for (let seed = 1; seed <= seeds; seed++) {
    try {
      const simulation = new Kind(seed);
      simulation.play(stepsWithFaults);
      if (seed % 20 === 0) simulation.checkStorage();
      endings.add(simulation.run.state);
      for (const { name } of simulation.events) seen.add(name);
      simulation.events.forEach(checkReleasedReaders);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  return [...endings];
}

test(`the invariants hold for ${SEEDS} runs`, () => {
  const endings = ['completed', 'failed', 'cancelled', 'paused', 'needs_human_review'];
  expect(simulate(Simulation, SEEDS, 120)).toEqual(expect.arrayContaining(endings));
}, 1_800_000);

test(`the invariants hold for ${SEEDS / 5} runs over several repositories`, () => {
  const endings = ['completed', 'failed', 'cancelled', 'waiting'];
  expect(simulate(SimulationOfRepos, SEEDS / 5, 400)).toEqual(expect.arrayContaining(endings));
}, 1_800_000);

test(`the invariants hold for ${QUEUES} queues`, () => {
  expect(simulate(SimulationOfQueue, QUEUES, 500)).toEqual(
    expect.arrayContaining(['completed', 'cancelled', 'paused']),
  );
}, 1_800_000);

test(`the invariants hold for ${SEEDS / 5} task folders`, () => {
  expect(simulate(SimulationOfContract, SEEDS / 5, 200)).toEqual(
    expect.arrayContaining(['completed', 'cancelled', 'paused']),
  );
}, 1_800_000);

test(`the invariants hold for ${PULLS} revisions and checks`, () => {
  expect(simulate(SimulationOfPull, PULLS, 80)).toEqual(expect.arrayContaining(['completed', 'failed']));
  expect([...seen]).toEqual(expect.arrayContaining(['delivery.abandoned', 'check.posted']));
}, 1_800_000);

test(`the invariants hold for ${SEEDS / 5} runs of an evaluation`, () => {
  expect(simulate(SimulationOfEvaluation, SEEDS / 5, 120)).toContain('completed');
}, 1_800_000);

test(`the invariants hold for ${SEEDS / 5} watches of pull requests and issues`, () => {
  const writes = new Set<string>();
  for (let seed = 1; seed <= SEEDS / 5; seed++) {
    const simulation = new SimulationOfWatch(seed);
    try {
      simulation.play(300);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
    for (const write of simulation.forge.writes) writes.add(write.split(' ')[0]!);
    for (const fact of [...simulation.published.values()].flat()) {
      seen.add(fact.name);
      checkReleasedReaders({ ...fact, run_id: 'r1', sequence: 1, time: simulation.forge.time, actor: 'slipway' });
    }
  }
  expect([...writes].sort()).toEqual(['close-issue', 'delete-branch', 'merge', 'rerun', 'retarget', 'say']);
}, 1_800_000);

// The others are read by the released subscribers in test/suite-promises/released-data.test.ts.
test('the simulations reach every kind of event that their workers can cause', () => {
  expect(Object.keys(EVENTS).filter((name) => !seen.has(name))).toEqual(['risk.noted', 'gate.passed', 'gate.failed']);
});
