const WRAPPER =
  /^(\w+=.*|env|cross-env|exec|time|timeout|\d+[smh]?|npx|bunx|c8|nyc|xvfb-run|corepack|if|then|else|do|!|-.*)$/;
const RUNS_ANOTHER = /^((uv|poetry|pipenv|pdm|hatch) run|(npm|pnpm|yarn|bundle) exec)$/;

function unwrap(words: string[]): string[] {
  if (RUNS_ANOTHER.test(words.slice(0, 2).join(' '))) return unwrap(words.slice(2));
  return WRAPPER.test(words[0] ?? '') ? unwrap(words.slice(1)) : words;
}

/** The simple commands of a shell script, each from its program on. Nothing is expanded. */
export function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of script.replaceAll('\\\n', ' ').match(/#.*|(?:"[^"]*"|'[^']*'|[^\s;&|()"'])+|[;&|()\n]/g) ?? []) {
    if (/^[;&|()\n#]/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  }
  return commands.map(unwrap).filter((words) => words.length > 0);
}

/** Separates the values of `options`, written with a space or with "=", from the words that are not options. */
export function takeOptions(words: readonly string[], options: RegExp): { values: string[]; operands: string[] } {
  const parts = words.flatMap(
    (word) =>
      /^(--[\w-]+)=(.*)/
        .exec(word)
        ?.slice(1)
        .filter((_, index, [name = '']) => index === 0 || options.test(name)) ?? [word],
  );
  const isValue = (index: number): boolean => options.test(parts[index - 1] ?? '');
  return {
    values: parts.filter((_, index) => isValue(index)),
    operands: parts.filter((word, index) => !isValue(index) && !word.startsWith('-')),
  };
}
