import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { programsWithSignIn } from '@slipway/agents';
import { BadInput, type Commands, messageOf } from '@slipway/contracts';
import { detect } from '@slipway/detection';
import { hasWorkTree, locateFolder, WorkingTree } from '@slipway/git';
import { stringify } from 'yaml';
import { namedConfig, remoteAddress } from '../client/server';
import { type Trial, tryCommands } from '../init/trial';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';
import { stackHome } from '../stack/index';
import operatorText from './starting-config.yml';

const SCHEMA_URL = new URL('../../../schemas/config.schema.json', import.meta.url).href;
// .slipway.yml gets no such line, because it is committed and this path is valid on one machine only.
const MODELINE = `# yaml-language-server: $schema=${SCHEMA_URL}\n`;

/** A run pauses if a check that the file names cannot run, so those with a missing program are only comments. */
function repoText({ setup, verify, checks: all }: Commands, trials: readonly Trial[] = []): string {
  const missing = trials.filter(({ result }) => result === 'cannot-run').map(({ command }) => command);
  const checks = Object.fromEntries(Object.entries(all).filter(([, command]) => !missing.includes(command)));
  const leftOut = Object.entries(all)
    .filter(([name]) => !(name in checks))
    .map(([name, command]) =>
      stringify({ [name]: command }, { lineWidth: 0 })
        .trimEnd()
        .replace(/^/gm, '#   '),
    )
    .map((line) => `\n${line} # its program is missing`);
  const entry = (key: string, value: unknown, example: string): string =>
    value ? stringify({ [key]: value }, { lineWidth: 0 }).trimEnd() : `# ${key}: ${example}`;
  return `# How Slipway tests this repository. A run reads this file at its base commit, so commit it.

# Runs first, in every workspace where code is written or tested.
${entry('setup', setup, 'npm ci')}

# The tests. Only a commit on which this exits 0, in a clean checkout, is delivered.
${entry('verify', verify, 'npm test')}

# Runs after each agent. Its changes are kept only in the files that the agent touched.
# format: npx prettier --write .

# Further commands that have to exit 0.
${entry('checks', Object.keys(checks).length > 0 && checks, '{ lint: npm run lint }')}${leftOut.join('')}

# Files that no agent may change. This file is always one of them.
# protected: ['.github/**']

# Makes it a finding, not just a disclosed risk, when the new tests also pass without the change.
# require_failing_test: true

# Wrong edits to the changed lines that the tests do not notice: report them, have the fixer add tests (fix), or off.
# mutants: report
`;
}

/** False if there is such a file already. */
async function writeNew(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw new BadInput(`${path} cannot be written (${messageOf(error)}); check that its folder exists and is yours.`);
  }
}

function warningsOf({ verify }: Commands, trials: readonly Trial[], ciNotRun: readonly string[]): string[] {
  const failed = trials.flatMap(({ purpose, command, result }) => {
    if (result === 'passed' || result === 'not-run') return [];
    if (purpose !== 'check')
      return `\`${command}\` does not pass: mend that, or change \`${purpose}\` in .slipway.yml.`;
    return result === 'failed'
      ? `\`${command}\` fails. Runs report it as failing at the base until that is mended.`
      : `\`${command}\` is commented out in .slipway.yml: install its program, then take the # away.`;
  });
  return [
    ...(verify === null ? ['No test command was found: set `verify` in .slipway.yml.'] : []),
    ...failed,
    ...ciNotRun.map((check) => `Left out of your CI's checks: ${check}`),
  ];
}

export async function init(options: GlobalOptions & { repo?: string; try: boolean }): Promise<void> {
  const repo = await locateFolder(options.repo ?? '.', process.cwd(), process.env);
  if (!repo.checkout)
    throw new BadInput(`${repo.location} is not a checkout; clone it, and run \`slipway init\` there.`);
  if (!(await hasWorkTree(repo.location, process.env)))
    throw new BadInput(`${repo.location} has no files checked out; run \`slipway init\` in one of its worktrees.`);
  const tracked = await new WorkingTree(repo.location, process.env).files();
  const read = (path: string): Promise<string | null> => readFile(join(repo.location, path), 'utf8').catch(() => null);
  const { commands, ciNotRun } = await detect({ files: tracked, read }, { folder: repo.folder });

  const repoFile = join(repo.location, '.slipway.yml');
  const wanted = [{ path: repoFile, text: repoText(commands) }];
  if (!remoteAddress())
    wanted.push({
      path: namedConfig(options) ?? join(stackHome(process.env), 'config.yml'),
      text: MODELINE + operatorText.replace('{{programs_with_sign_in}}', programsWithSignIn()),
    });
  const files = await Promise.all(
    wanted.map(async ({ path, text }) => ({ path, written: await writeNew(path, text) })),
  );

  if (!options.json)
    for (const { path, written } of files) print(written ? `Wrote ${path}` : `Kept ${path}, which was there already`);

  const isNew = files[0]?.written === true;
  const trials = isNew && options.try ? await tryCommands(repo.location, commands) : [];
  if (isNew) {
    await writeFile(repoFile, repoText(commands, trials));
    for (const warning of warningsOf(commands, trials, ciNotRun)) tell(warning, 'warning');
  }
  if (options.json) printJson({ files, commands, trials, ci_not_run: ciNotRun });
  tell('  Commit .slipway.yml, then check the set-up.');
  tell(`Next: ${commandLine(options, 'doctor', '--ping')}`, 'strong');
}
