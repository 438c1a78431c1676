import type { Command } from 'commander';
import { execaSync } from 'execa';
import { createProgram } from '../src/program';

const below = (command: Command): Command[] => command.commands.flatMap((child) => [child, ...below(child)]);
const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

function examplesOf(command: Command): string[] {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const [, lines = ''] = /^Examples?:\n((?: {2}.+\n)+)/m.exec(help) ?? [];
  return lines.match(/\S.*/g) ?? [];
}

/** The command that these words reach, with the real options and arguments and nothing done. */
function reached(words: string[]): string | undefined {
  const program = createProgram('1.0.0');
  let path;
  for (const command of below(program)) {
    command.allowExcessArguments(false).configureOutput({ writeErr: () => {} });
    const isOnlyAGroup = command.commands.length > 0 && command.options.length === 0;
    if (!isOnlyAGroup) command.action(() => void (path = pathOf(command)));
  }
  program.parse(words, { from: 'user' });
  return path;
}

const wordsOf = (example: string): string[] =>
  execaSync('sh', ['-c', `printf '%s\\n' ${example.split(' | ')[0]}`]).stdout.split('\n');

const program = createProgram('1.0.0');

test.each([program, ...below(program)].map((command) => [pathOf(command), command]))(
  'the help of %s has an example, which parses',
  (path, command) => {
    const examples = examplesOf(command);
    expect(examples).not.toEqual([]);
    for (const [name, ...words] of examples.map(wordsOf))
      expect([name, `${reached(words)} `]).toEqual(['slipway', expect.stringMatching(`^${path} `)]);
  },
);

test.each([['wait 4f9c2a --follow'], ['reject 4f9c2a'], ['run Reject empty names'], ['token create ci --expires']])(
  'a wrong example would be noticed: %s',
  (example) => expect(() => reached(example.split(' '))).toThrow(/^error: /),
);
