// What the runs are asked to do, and in which repositories.
import { makeRepo, type TestRepo } from '@slipway/testkit';

/**
 * - `plain` is right at once.
 * - `wrong` fails its test until it is fixed.
 * - `unsafe` passes its test, and review rejects it until it is fixed.
 * - `feature` is planned as three tasks, two of them side by side.
 */
export const KINDS = ['plain', 'wrong', 'unsafe', 'feature'] as const;

export interface Case {
  number: number;
  kind: (typeof KINDS)[number];
  repo: TestRepo;
}

export const nameOf = ({ number, kind }: Case): string => `case-${number}-${kind}`;

/** Each has a file in src that prints the case's number, and one in test. */
export function partsOf({ number, kind }: Case): string[] {
  return (kind === 'feature' ? [1, 2, 3] : [1]).map((part) => `${number}-${part}.sh`);
}

/** A bare repository that logs every write to a branch. */
export function remoteRepo(): TestRepo {
  const repo = makeRepo({
    '.slipway.yml': 'verify: sh run-tests.sh\n',
    'run-tests.sh': 'for test in test/*.sh; do sh "$test" || exit 1; done\n',
    'src/0-1.sh': 'echo 0\n',
    'test/0-1.sh': '[ "$(sh src/0-1.sh)" = 0 ]\n',
  }).bare();
  repo.git('config', 'core.logAllRefUpdates', 'true');
  return repo;
}

export function makeCases(count: number): Case[] {
  const repos = Array.from({ length: 5 }, remoteRepo);
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    kind: KINDS[index % KINDS.length]!,
    repo: repos[index % repos.length]!,
  }));
}
