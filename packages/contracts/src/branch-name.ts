import { BadInput } from './errors';

/** The rules of `git check-ref-format --branch`, and the longest name that a file system takes. */
const RULES: readonly (readonly [(name: string) => boolean, string])[] = [
  [(name) => name === '', 'is empty'],
  [(name) => /[\p{Cc} ~^:?*[\\]/u.test(name), 'holds a space, a control character or one of ~ ^ : ? * [ \\'],
  [(name) => /\.\.|@\{|\/\//.test(name), 'holds .., @{ or //'],
  [(name) => /^[-/]|[/.]$/.test(name), 'starts with - or /, or ends with / or a dot'],
  [(name) => /(^|\/)\.|\.lock(\/|$)/.test(name), 'has a part that starts with a dot or ends with .lock'],
  [(name) => /^(HEAD$|@$|refs\/)/.test(name), 'means something else to git'],
  [
    (name) => name.split('/').some((part) => new TextEncoder().encode(part).length > 240),
    'has a part longer than 240 bytes',
  ],
];

export function checkBranchName(name: string): void {
  const [, problem] = RULES.find(([breaks]) => breaks(name)) ?? [];
  if (problem)
    throw new BadInput(`The branch name ${JSON.stringify(name)} ${problem}; choose one such as feat/my-change.`);
}
