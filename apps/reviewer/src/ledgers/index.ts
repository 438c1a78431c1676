// Accounts for every test that passed at the base, once the test command has passed on the change.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { JobFailed, type Alteration, type Verification } from '@slipway/contracts';
import type { Ledger, TestResult } from '@slipway/ledger';
import { redefinedTestFiles } from '@slipway/test-trees';
import type { TestedBase } from '../base';
import type { Judge } from '../judge';
import { isSameCommand, passCountOf, summaryOf, type RanCommand } from '../run-commands';
import { testsThat, toTestList } from '../test-results';
import { AbsenceCauses } from './causes';
import { matchTests, type Matching } from './match-tests';
import { readSources, type Sources } from './written-tests';

export interface LedgerComparison {
  evidence: Pick<Verification, 'alterations' | 'renamed'>;
  /** The tests that the change adds. Null unless both commits gave a ledger. */
  added: TestResult[] | null;
  baseLedger: Ledger | null;
}

const NOT_COMPARED: LedgerComparison = { evidence: {}, added: null, baseLedger: null };

export async function compareWithBase(
  environment: JobEnvironment,
  judge: Judge,
  ran: RanCommand,
): Promise<LedgerComparison> {
  const { job, mirror } = environment;
  const known = await ifTestable(environment, judge.knownBase());
  if (known === null) return NOT_COMPARED;
  const sources = await readSources(mirror, job.base, job.at.sha);
  const causes = await causesIn(environment, sources);
  if (known.ledger === null || ran.ledger === null) {
    const output = describeLoss(known, ran);
    if (output === null) return NOT_COMPARED;
    const alteration: Alteration = { how: 'gone', command: ran.command, files: causes.ofAll(), output };
    return { ...NOT_COMPARED, evidence: { alterations: [alteration] } };
  }

  let baseLedger = known.ledger;
  let matching = matchTests(baseLedger, ran.ledger, sources);
  // Since an earlier run, the machine may have lost something without which a test skips itself.
  if (known.baseline.reused && ![...matching.gone, ...matching.skipped].every((test) => causes.isEvident(test))) {
    baseLedger = (await ifTestable(environment, judge.base()))?.ledger ?? baseLedger;
    matching = matchTests(baseLedger, ran.ledger, sources);
  }
  const evidence = { alterations: alterationsOf(matching, causes, ran.command), renamed: toTestList(matching.renamed) };
  return { evidence, added: matching.added, baseLedger };
}

/** A base that has moved may be one that cannot be set up, which is no reason to stop a change that passes. */
async function ifTestable({ context }: JobEnvironment, base: Promise<TestedBase>): Promise<TestedBase | null> {
  try {
    return await base;
  } catch (error) {
    if (!(error instanceof JobFailed && error.failure === 'needs_person')) throw error;
    context.reporter.trace('warning', `The base could not be tested, to compare its tests. ${error.message}`);
    return null;
  }
}

async function causesIn({ job, mirror }: JobEnvironment, sources: Sources): Promise<AbsenceCauses> {
  const [from, to] = [job.base, job.at.sha];
  const changes = await mirror.changes(from, to);
  const definitions = await redefinedTestFiles(mirror, { base: from, head: to, commands: job.commands });
  const moved = new Map(changes.flatMap(({ path, old_path }) => (old_path ? [[old_path, path] as const] : [])));
  return new AbsenceCauses({ paths: await mirror.changedPaths(from, to), moved, definitions, sources });
}

/** What shows, where a ledger is missing, that tests may be gone. Null if nothing does. */
function describeLoss({ baseline, ledger }: TestedBase, ran: RanCommand): string | null {
  const before = baseline.commands.find((one) => isSameCommand(one, ran));
  const counts = `At the base: ${before?.summary}. Now: ${summaryOf(ran)}.`;
  if (testsThat('passed', ledger).length > 0)
    return `The base gave a result for each test, and this commit gives none. ${counts}`;
  const [passedBefore, passed] = [before?.pass_count ?? 0, passCountOf(ran)];
  return passed !== null && passed < passedBefore ? `Fewer tests pass than at the base. ${counts}` : null;
}

export function alterationsOf(matching: Matching, causes: AbsenceCauses, command: string): Alteration[] {
  return (['gone', 'skipped'] as const).flatMap((how) => {
    const groups = new Map<string, { files: string[]; tests: TestResult[] }>();
    for (const test of matching[how]) {
      const files = causes.of(test, how);
      const group = groups.get(files.join('\0')) ?? { files, tests: [] };
      groups.set(files.join('\0'), group);
      group.tests.push(test);
    }
    return [...groups.values()].map(({ files, tests }) => ({
      how,
      command,
      tests: toTestList(tests),
      files,
      output: '',
    }));
  });
}
