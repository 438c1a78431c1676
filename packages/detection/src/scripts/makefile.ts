// Makefiles, read far enough to see what a target runs.
import type { Folder } from '../repository';
import { quote } from '../shell/calls';
import type { ScriptReader } from './types';

interface Rule {
  prerequisites: string[];
  recipe: string[];
}

const ASSIGNMENT = /^(?:export +|override +)?([\w.-]+)\s*(\?|\+|::?)?=\s*(.*)/;
const RULE = /^([\w$./-][^:=#]*)::?(?![:=])([^;#]*)(?:;(.*))?/;
const MAX_DEPTH = 6;

const readMakefile = (folder: Folder): Promise<Map<string, Rule>> => folder.once('rules', () => readRules(folder));

async function readRules(folder: Folder): Promise<Map<string, Rule>> {
  const own = await folder.text('GNUmakefile', 'makefile', 'Makefile');
  const includes = [...own.matchAll(/^-?include +(.+)/gm)].flatMap(([, names = '']) => names.trim().split(/\s+/));
  const text = [own, ...(await Promise.all(includes.map((name) => folder.text(name))))].join('\n');
  const lines = text.replace(/\\\n\s*/g, ' ').split('\n');

  const variables = new Map([['MAKE', 'make']]);
  for (const [, name = '', how, value = ''] of lines.map((line) => ASSIGNMENT.exec(line) ?? [])) {
    const before = variables.get(name);
    if (how !== '?' || before === undefined) variables.set(name, how === '+' ? `${before ?? ''} ${value}` : value);
  }
  const expand = (line: string, depth = 0): string =>
    line.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (_, name: string) =>
      depth < MAX_DEPTH ? expand((variables.get(name) ?? '').replace(/\s+#.*/, ''), depth + 1).slice(0, 1000) : '',
    );
  const toShell = (line: string): string =>
    expand(line)
      .replace(/^[\s@+-]+/, '')
      .replace(/\$\((info|warning) [^)]*\)/g, '')
      .replaceAll('$(shell ', '$(')
      .replaceAll('$$', '$');

  const rules = new Map<string, Rule>();
  let current: Rule[] = [];
  for (const line of lines) {
    if (line.startsWith('\t')) for (const rule of current) rule.recipe.push(toShell(line));
    const [, names, prerequisites = '', inline] = (ASSIGNMENT.test(line) ? null : RULE.exec(line)) ?? [];
    if (names === undefined) continue;
    current = expand(names)
      .trim()
      .split(/\s+/)
      .map((name) => {
        const rule = rules.get(name) ?? { prerequisites: [], recipe: [] };
        if (!prerequisites.includes('=')) rule.prerequisites.push(...expand(prerequisites).trim().split(/\s+/));
        if (inline) rule.recipe.push(toShell(inline));
        rules.set(name, rule);
        return rule;
      });
  }
  return rules;
}

export async function makeTargets(folder: Folder): Promise<string[]> {
  return [...(await readMakefile(folder)).keys()].filter((name) => /^\w[\w./-]*$/.test(name));
}

export const readMakeTarget: ScriptReader = async ([program, ...words], start) => {
  if (program !== 'make') return null;
  const folder = words.includes('-C') ? start.at(words[words.indexOf('-C') + 1] ?? '.') : start;
  const goals = words.filter((word, index) => !/^-|=|^\d+$/.test(word) && words[index - 1] !== '-C');
  if (words.some((word) => /^(-f|--(make)?file)/.test(word))) return null;
  const call = (target: string): string => `make ${quote(target)}`;
  if (goals.length > 1) {
    const options = words.filter((word) => !goals.includes(word)).map(quote);
    const text = goals.map((goal) => [call(goal), ...options].join(' ')).join('\n');
    return { name: null, bodies: [{ folder: start, text }] };
  }
  const rules = await readMakefile(folder);
  const name = goals[0] ?? (await makeTargets(folder))[0] ?? '';
  const rule = rules.get(name);
  if (!rule) return null;
  // Each line of a recipe has a shell of its own.
  const lines = [
    ...rule.prerequisites.filter((one) => rules.has(one)).map(call),
    ...rule.recipe.map((one) => `(${one}\n)`),
  ];
  return { name, bodies: [{ folder, text: lines.join('\n'), origin: { type: 'target', dir: folder.path, name } }] };
};
