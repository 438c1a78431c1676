import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { programsWithSignIn } from '@slipway/agents';
import { BadInput, type Commands, messageOf } from '@slipway/contracts';
import { detectCommands } from '@slipway/detection';
import { hasWorkTree, locateRepo, WorkingTree } from '@slipway/git';
import { stringify } from 'yaml';
import { namedConfig, remoteAddress } from '../client/server';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';
import { stackHome } from '../stack/index';
import operatorText from './starting-config.yml';

const SCHEMA_URL = new URL('../../../schemas/config.schema.json', import.meta.url).href;
// .slipway.yml gets no such line, because it is committed and this path is valid on one machine only.
const MODELINE = `# yaml-language-server: $schema=${SCHEMA_URL}\n`;

function repoText({ setup, verify, checks }: Commands): string {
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
${entry('checks', Object.keys(checks).length > 0 && checks, '{ lint: npm run lint }')}

# Files that no agent may change. This file is always one of them.
# protected: ['.github/**']

# Makes it a finding, not just a disclosed risk, when the new tests also pass without the change.
# require_failing_test: true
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

export async function init(options: GlobalOptions & { repo?: string }): Promise<void> {
  const repo = await locateRepo(options.repo ?? '.', process.cwd(), process.env);
  if (!repo.checkout)
    throw new BadInput(`${repo.location} is not a checkout; clone it, and run \`slipway init\` there.`);
  if (!(await hasWorkTree(repo.location, process.env)))
    throw new BadInput(`${repo.location} has no files checked out; run \`slipway init\` in one of its worktrees.`);
  const commands = await detectCommands({
    files: await new WorkingTree(repo.location, process.env).files(),
    read: (path) => readFile(join(repo.location, path), 'utf8').catch(() => null),
  });

  const wanted = [{ path: join(repo.location, '.slipway.yml'), text: repoText(commands) }];
  if (!remoteAddress())
    wanted.push({
      path: namedConfig(options) ?? join(stackHome(process.env), 'config.yml'),
      text: MODELINE + operatorText.replace('{{programs_with_sign_in}}', programsWithSignIn()),
    });
  const files = await Promise.all(
    wanted.map(async ({ path, text }) => ({ path, written: await writeNew(path, text) })),
  );

  if (options.json) printJson({ files, commands });
  else
    for (const { path, written } of files) print(written ? `Wrote ${path}` : `Kept ${path}, which was there already`);
  if (files[0]?.written && commands.verify === null)
    tell('No test command was found: set `verify` in .slipway.yml.', 'warning');
  tell('  Commit .slipway.yml, then check the set-up.');
  tell(`Next: ${commandLine(options, 'doctor', '--ping')}`, 'strong');
}
