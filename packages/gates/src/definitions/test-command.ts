import { posix } from 'node:path';
import picomatch from 'picomatch';
import { hasTestName, isTestPath } from '../paths';
import { simpleCommands, takeOptions } from './command-words';
import { readMakeTarget, readManifest } from './manifests';
import { type Definition, wholeFile } from './runner-config';
import { languageOf } from './source';

export type ReadFile = (path: string) => Promise<string | null>;

const INTERPRETER = /^(node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|(ba|z|da)?sh|source|\.)$/;
const FILE_OPTION = /^(-c|--config(-file)?|-r|--require|--import|--loader|--test-reporter|--rcfile)$/;
const FOLDER_OPTION = /^(-C|--prefix|--dir|--directory|--cwd)$/;
const PACKAGE_OPTION = /^(--workspace|--filter|-F)$/;
const EVERY_PACKAGE = /^(-r|--recursive|-ws?|--workspaces?(=.*)?|workspaces?|--filter(=.*)?|-F)$/;
const NODE_TEST_DEFAULTS = ['**/test', '**/{test,test-*,*.test,*-test,*_test}.*'];

/** Follows a test command through the repository as it was, and gathers all that defines it. */
export class TestCommand {
  readonly definitions: Definition[] = [];
  /** The files, folders and globs that it passes to programs. */
  readonly selectors: string[] = [];
  private readonly seen = new Set<string>();

  /** `packageDirs` are where to look when a command runs a script in every package. */
  constructor(
    private readonly read: ReadFile,
    private readonly packageDirs: readonly string[],
  ) {}

  async follow(script: string, startDir = '.'): Promise<void> {
    let dir = startDir;
    for (const [program = '', ...words] of simpleCommands(script)) {
      const name = posix.basename(program).replace(/@.*/, '');
      if (name === 'cd') dir = /[$`]/.test(words[0] ?? '$') ? dir : posix.join(dir, words[0] ?? '');
      else if (/^(npm|pnpm|yarn|turbo|lerna)$/.test(name) || (name === 'bun' && words[0] === 'run'))
        await this.packageManager(name, words, dir);
      else if (/^(npm-run-all|run-[sp])$/.test(name)) await this.scripts(takeOptions(words, FILE_OPTION).operands, dir);
      else if (name === 'concurrently')
        await this.follow(words.join('\n').replace(/^(npm|pnpm|yarn):/gm, '$1 run '), dir);
      else if (/^g?make$/.test(name)) await this.make(words, dir);
      else if (/^(ba|z|da)?sh$/.test(name) && /^-\w*c$/.test(words[0] ?? '')) await this.follow(words[1] ?? '', dir);
      else if (name === 'node' && words[0] === '--run') await this.scripts(words.slice(1, 2), dir);
      else await this.program(program, words, dir);
    }
  }

  private isNew(...key: (string | null)[]): boolean {
    const id = JSON.stringify(key);
    return !this.seen.has(id) && Boolean(this.seen.add(id));
  }

  private async packageManager(name: string, words: string[], dir: string): Promise<void> {
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    const where = posix.join(dir, takeOptions(own, FOLDER_OPTION).values[0] ?? '');
    const { operands } = takeOptions(
      own,
      new RegExp(`${FOLDER_OPTION.source}|${PACKAGE_OPTION.source}${name === 'npm' ? '|^-w$' : ''}`),
    );
    const everywhere = /turbo|lerna/.test(name) || own.some((word) => EVERY_PACKAGE.test(word));
    const names = operands
      .filter((word) => !/^run(-script)?$/.test(word))
      .map((word) => (/^(t|tst|c?it)$/.test(word) ? 'test' : word));
    if (!everywhere) return this.scripts(names.slice(0, 1), where);
    for (const packageDir of this.packageDirs) await this.scripts(names, packageDir);
  }

  private async scripts(patterns: string[], dir: string): Promise<void> {
    const file = posix.join(dir, 'package.json');
    const { scripts } = readManifest(await this.read(file));
    const named = patterns.flatMap((pattern) =>
      pattern.includes('*') ? Object.keys(scripts).filter((name) => picomatch.isMatch(name, pattern)) : [pattern],
    );
    for (const name of named.flatMap((script) => [`pre${script}`, script, `post${script}`])) {
      if (!this.isNew(file, name)) continue;
      this.definitions.push({
        file,
        what: `The "${name}" script`,
        extract: (text) => readManifest(text).scripts[name],
      });
      const script = scripts[name];
      if (typeof script === 'string') await this.follow(script, dir);
    }
  }

  private async make(words: string[], startDir: string): Promise<void> {
    const dir = posix.join(startDir, takeOptions(words, FOLDER_OPTION).values[0] ?? '');
    const given = takeOptions(words, /^(-f|--file)$/).values;
    const goals = takeOptions(words, /^(-C|--directory|-f|--file)$/).operands.filter((word) => !/=|^\d+$/.test(word));
    for (const goal of goals.length > 0 ? goals : [null]) {
      const names = new Set(given.length > 0 ? given : ['GNUmakefile', 'makefile', 'Makefile']);
      for (const name of names) {
        const file = posix.join(dir, name);
        if (!this.isNew(file, goal)) continue;
        const what = goal === null ? 'The default make target' : `The make target "${goal}"`;
        this.definitions.push({ file, what, extract: (text) => readMakeTarget(text, goal).definition });
        const { commands, includes } = readMakeTarget(await this.read(file), goal);
        for (const included of includes) names.add(included);
        for (const command of commands) await this.follow(command, dir);
      }
    }
  }

  private async program(program: string, words: string[], dir: string): Promise<void> {
    const { values, operands } = takeOptions(words, FILE_OPTION);
    const paths = operands.filter((word) => /[/*]|^(tests?|spec)$/.test(word) || hasTestName(word));
    const isNodeTest = words.includes('--test');
    const defaults = isNodeTest
      ? NODE_TEST_DEFAULTS
      : program === 'mocha' && !words.includes('--recursive')
        ? ['test/*.*']
        : [];
    this.selectors.push(
      ...(paths.length > 0 ? paths : defaults).map((path) => posix.join(dir, path.replace(/\/(\.\.\.)?$/, ''))),
    );

    const script =
      INTERPRETER.test(posix.basename(program)) && !isNodeTest && !words.includes('-m') ? operands.slice(0, 1) : [];
    for (const path of [...(program.includes('/') ? [program] : []), ...script, ...values]) await this.file(path, dir);
  }

  private async file(path: string, dir: string): Promise<void> {
    const file = posix.join(dir, path);
    if (posix.isAbsolute(path) || file.startsWith('../') || /[\n$*]/.test(path) || !this.isNew(file)) return;
    const text = await this.read(file);
    const isSource = languageOf(file) !== null;
    // A test file may change as any other: its tests are compared one by one.
    if (isSource && isTestPath(file) && (text === null || hasTestName(file))) return;
    this.definitions.push({
      file,
      what: 'This file, which the test command runs,',
      extract: (content) => wholeFile(file, content),
    });
    if (text !== null && (file.endsWith('.sh') || /^#!.*sh\b/.test(text))) await this.follow(text, dir);
  }
}
