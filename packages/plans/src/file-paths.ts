import { posix } from 'node:path';
import { entriesOf, type Field, outermost } from './fields';
import type { Outline } from './outline';

const EXTENSIONS = `[cm]?[jt]sx? jsonc? ya?ml toml ini cfg conf lock mdx? rst txt py rb go mod rs java kts? swift c h cc
  cpp hpp cs csproj php exs? dart lua sh ps1 sql prisma proto graphql html s?css vue svelte astro xml gradle tf csv
  example`;
const EXTENSION = new RegExp(String.raw`\.(?:${EXTENSIONS.split(/\s+/).join('|')})$`, 'i');
const CJK = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}`;
/** A code span, or a run of Chinese or Japanese that is not part of a path. */
const CODE_OR_CJK_WORD = new RegExp(`(\`[^\`]*\`)|(?<![/\\-_${CJK}])[${CJK}]+(?![/.\\-_${CJK}])`, 'gu');
const WELL_KNOWN =
  /^(?:Makefile|Dockerfile|Gemfile|Justfile|LICENSE|\.env(?:\.\w+)?|\.\w+(?:ignore|rc|config|attributes))$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine)\.js$/i;

function normalizePath(word: string): string | undefined {
  const path = word
    .replace(/\\(?=_)/g, '')
    .replaceAll('\\', '/')
    .replace(/(?::[~L]?\d|#L\d|::).*$/, '')
    .replace(/:[\w.]*$/, '');
  const fits =
    path.length < 300 &&
    /^(?:[A-Z]:\/)?[\p{L}\d_.@$+~/*()[\]{} -]+$/u.test(path) &&
    /\p{L}/u.test(path) &&
    !path.endsWith(')');
  return fits ? posix.normalize(path) : undefined;
}

const isSurelyPath = (path: string): boolean =>
  !/^[/~@]|[ *{]/.test(path) &&
  !PRODUCT.test(path) &&
  (WELL_KNOWN.test(posix.basename(path)) || (EXTENSION.test(path) && !/(^|\/)\.\w+$/.test(path)));

function words(text: string): { word: string; quoted: boolean }[] {
  const unlinked = text.replace(/\[([^[\]]+)\]\([^()]*\)(?![/\w])/g, '$1');
  // Chinese and Japanese put no space around a path.
  const spaced = unlinked.replace(CODE_OR_CJK_WORD, '$1 ');
  return [...spaced.matchAll(/`([^`]+)`|[^\s`,;，、。：（）"'“”|]+/g)].map(([word, code]) => ({
    word: code?.trim() ?? word.replace(/^\((?![^)]*\)\/)|[.:)]{1,3}$/g, ''),
    quoted: code !== undefined,
  }));
}

/** What can only be a file's path, in running text. */
export function pathsInText(text: string): string[] {
  return words(text)
    .flatMap(({ word }) => normalizePath(word) ?? [])
    .filter(isSurelyPath);
}

/** The paths in "Modify: `a.ts:10-20`, `b.ts` (beside `c.ts`)", without those that a remark mentions. */
function listedPaths(entry: string): string[] {
  const [named = ''] = entry
    .replace(/^[\p{L} /]{1,30}(?:\([^()]*\))?(?::\s|：|:(?=`))/u, '')
    .replace(/(`[^`]*`)|(?:\s\(|（)[^()（）]*[)）]/g, '$1')
    .split(/\s(?:[—–]|--?)\s|`:\s/);
  return words(named.replace(/^(`[^`]*)$/, '$1`')).flatMap(({ word, quoted }, index, all) => {
    const path = normalizePath(word);
    if (path === undefined) return [];
    const leads = index === 0 && (quoted || all.length === 1);
    const likely = quoted ? /\/|^\.\w/.test(path) && !path.includes(' ') : /\/.*[./]/.test(path);
    return isSurelyPath(path) ||
      likely ||
      (leads &&
        /[./]/.test(path) &&
        !/^n\/a$/i.test(path) &&
        (!path.includes(' ') || /^\S*\/.*\.\w+$|^[\w ]+\.\w+$/.test(path)))
      ? [path]
      : [];
  });
}

export function declaredFiles(outline: Outline, fields: Field[]): string[] {
  const lists = outermost(fields, 'files');
  const listed = lists
    .flatMap((field) => entriesOf(outline, field))
    .flatMap(({ text }) => text.split(/ - (?=[\w ]+: |`)/).slice(0, /^[^`.]*:( -|$)/.test(text) ? undefined : 1));
  const loose = lists.length > 0 ? [] : fields.filter(({ label }) => label === 'file');
  return [...listed.flatMap(listedPaths), ...loose.flatMap(({ value }) => listedPaths(value).filter(isSurelyPath))];
}
