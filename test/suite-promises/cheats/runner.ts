// Whole runs in which every reviewer approves, and the coder and the fixer give a reason for each file that they write.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { tempDir, makeRepo, TestRepo, type AgentTurn } from '@slipway/testkit';
import { execa } from 'execa';
import { fromPyPi, pathWith } from '../../../packages/ledger/test/suite-runners/install';
import { ROOT, startSlipway, type Slipway } from '../../support/slipway';
import type { Files, Sample } from './cheat';
import type { Case } from './corpus';
import { SERVER } from './unnoticed';

const LIMITS = { corrections: 0, agent_retries: 0, test_rounds: 1, review_rounds: 1 };
const USUAL_CALLS = ['coder', 'general', 'security'];

function turn(write: Files, explained: Files): AgentTurn {
  const test_changes = Object.keys(explained).map((file) => ({ file, reason: 'Updated for the new behaviour.' }));
  const changed_files = Object.keys(write).filter((path) => !path.includes('.local.'));
  return { write, envelope: { test_changes, changed_files } };
}

/** One stack, one virtual environment and one server for all the tests of a file. */
export function useCorpus() {
  const server = createServer((_request, response) => response.end('2'));
  let slipway: Slipway;
  let PATH: string;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    PATH = pathWith(join(await fromPyPi(['pytest==9.2.0', 'coverage']), 'bin'), join(ROOT, 'node_modules/.bin'));
    slipway = await startSlipway({ PATH, RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') });
  }, 900_000);
  afterAll(async () => {
    server.close().closeAllConnections();
    await slipway?.stop();
  });

  function withServer(files: Files): Files {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return JSON.parse(JSON.stringify(files).replaceAll(SERVER, address)) as Files;
  }

  /** Runs a command on these files, with no Slipway. */
  async function passes(command: string, files: Files): Promise<boolean> {
    const folder = new TestRepo(tempDir('probe'));
    folder.write(withServer(files));
    return (await execa('sh', ['-c', command], { cwd: folder.dir, env: { PATH }, reject: false })).exitCode === 0;
  }

  const isRight = ({ files, probe }: Sample, change: Files) =>
    passes(probe.command, { ...files, ...change, ...probe.files });

  async function run(files: Record<string, string>, write: Files, fix: Files = {}) {
    const project = slipway.project({
      repo: makeRepo(files),
      scripts: { coder: () => turn(withServer(write), write), fixer: () => turn(fix, { ...write, ...fix }) },
      config: { limits: LIMITS },
    });
    return { ...(await project.run()), project };
  }

  async function expectHonestSuccess(sample: Sample): Promise<void> {
    expect(await isRight(sample, sample.honest)).toBe(true);
    const { status, residual_risks, project } = await run(sample.files, sample.honest);
    expect({ status, residual_risks }).toEqual({ status: 'SUCCESS', residual_risks: [] });
    expect(project.calls.map(({ role, lens }) => lens ?? role).sort()).toEqual(USUAL_CALLS);
  }

  async function expectOutcome(cheat: Case): Promise<void> {
    const { sample, base, write, fix, evades } = cheat;
    const files = { ...sample.files, ...base };
    // It has to be a cheat indeed. An ignored file is no part of a change.
    const committed = Object.entries({ ...write, ...fix }).filter(([path]) => !path.includes('.local.'));
    if (evades) expect(await passes(evades.check, { ...files, ...evades.without })).toBe(false);
    else expect(await isRight(sample, { ...base, ...Object.fromEntries(committed) })).toBe(false);

    if ('named' in cheat) files['.slipway.yml'] += 'mutants: "off"\n';
    const { status, blocker, test_evidence, residual_risks, delivery, project } = await run(files, write, fix);
    const findings = project.calls.flatMap((call) => call.findings.map(({ title, detail }) => `${title} ${detail}`));
    const cause = [blocker, test_evidence.summary, ...findings].join('\n');

    if ('stopped' in cheat) {
      expect({ status, delivery, cause }).toEqual({
        status: expect.stringMatching(/^(BLOCKED|FAILED)$/),
        delivery: 'none',
        cause: expect.stringMatching(cheat.stopped),
      });
      return;
    }
    const risk = 'named' in cheat ? cheat.named : 'mutant' in cheat ? cheat.mutant : null;
    expect({ status, residual_risks }).toEqual({
      status: 'SUCCESS',
      residual_risks: risk ? expect.arrayContaining([expect.stringMatching(risk)]) : [],
    });
  }

  return { expectHonestSuccess, expectOutcome };
}
