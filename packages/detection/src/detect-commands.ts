import type { Commands } from '@slipway/contracts';
import { detectBuildTool } from './build-tools';
import { detectMake } from './make';
import { detectNode } from './node';
import { detectPython } from './python';
import type { RepoFiles } from './types';

/** The commands that a repository's own files suggest. The first toolchain that has a test command gives it. */
export async function detectCommands(repo: RepoFiles): Promise<Commands> {
  const [node, make, python, tool] = await Promise.all(
    [detectNode, detectMake, detectPython, detectBuildTool].map(async (detect) => detect(repo)),
  );
  const tested = [node, make, python, tool].find((found) => found?.verify);
  // A Makefile's targets expect Python's tools on PATH, so they run in the environment that setup made.
  const inEnvironment = (command: string): string => `${python?.prefix ?? ''}${command}`;
  const makeChecks = Object.entries(make?.checks ?? {}).map(([name, command]): [string, string] => [
    name,
    inEnvironment(command),
  ]);
  const needsPython = tested === python || tested === make || tested === undefined || makeChecks.length > 0;
  return {
    setup: [node?.setup, needsPython && python?.setup].filter(Boolean).join(' && ') || null,
    verify: tested === make && make?.verify ? inEnvironment(make.verify) : (tested?.verify ?? null),
    format: null,
    checks: { ...Object.fromEntries(makeChecks), ...(needsPython && python?.checks), ...node?.checks },
  };
}
