import type { Commands } from '@slipway/contracts';
import { detectNode } from './node';
import { detectPython } from './python';
import type { Detector, RepoFiles } from './types';

const detectMake: Detector = async ({ files, read }) => {
  const name = ['GNUmakefile', 'makefile', 'Makefile'].find((file) => files.includes(file));
  const text = name === undefined ? null : await read(name);
  if (text === null) return null;
  const targets = [...text.matchAll(/^\ufeff?([\w-][\w ./-]*)::?(?![:=])/gm)].flatMap(([, names = '']) =>
    names.split(' '),
  );
  const make = (...names: string[]): string | null => {
    const target = names.find((candidate) => targets.includes(candidate));
    return target === undefined ? null : `make ${target}`;
  };
  const lint = make('lint');
  const types = make('typecheck', 'type-check');
  return { verify: make('test', 'tests', 'check'), checks: { ...(lint && { lint }), ...(types && { types }) } };
};

/** These tools fetch what they need as they build, so they have no setup. */
const detectBuildTool: Detector = ({ files }) => {
  const has = (...names: string[]): boolean => names.some((name) => files.includes(name));
  if (has('Cargo.toml'))
    return { verify: has('Cargo.lock') ? 'cargo test --workspace --locked' : 'cargo test --workspace' };
  if (has('go.mod')) return { verify: 'go test ./...' };
  if (has('mvnw') && has('pom.xml')) return { verify: './mvnw -B test' };
  if (has('gradlew')) return { verify: './gradlew --no-daemon test' };
  if (has('pom.xml')) return { verify: 'mvn -B test' };
  if (has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'))
    return { verify: 'gradle --no-daemon test' };
  return null;
};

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
