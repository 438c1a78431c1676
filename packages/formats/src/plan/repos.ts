import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { entriesOf, type Field, NONE } from './fields';
import type { Outline } from './outline';

const REMEDY = 'and a run changes only one for now; write a plan for each repository';

// "Repository: `UserRepository`" names a class.
const NO_GIT_REPOSITORY = /[a-z](?:Repo|Dao|DAO|Store)|\.(?:ts|py|go|java|kt|cs|rb|rs|php)\b/;

function tableRows({ source }: Outline, { start }: Field): number {
  const text = source.prose.slice(start + 1, start + 12).map((line) =>
    line
      .trim()
      .slice(0, 500)
      .replace(/[^|:\s-]+/g, 'x'),
  );
  const { children } = fromMarkdown(text.join('\n'), { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const table = children.slice(0, 2).find((node) => node.type === 'table');
  return table?.children.slice(1).filter((row) => row.children.slice(1).some((cell) => cell.children.length > 0)).length ?? 0;
}

/** Work for several repositories must never be done in one of them. */
export function refuseSeveralRepos(outline: Outline, fields: Field[]): void {
  const { source } = outline;
  for (const field of fields.filter(({ label }) => label === 'repos').slice(0, 20)) {
    if (tableRows(outline, field) > 1) source.refuse(field.start, `this plan is for several repositories, ${REMEDY}`);
  }
  const names = new Set<string>();
  for (const field of fields.filter(({ label, isSection }) => (label === 'repo' || label === 'repos') && !isSection)) {
    const entries = field.value ? [{ text: field.value }] : entriesOf(outline, field);
    for (const { text } of entries.filter(
      (entry) => !NONE.test(entry.text) && !NO_GIT_REPOSITORY.test(entry.text) && !entry.text.includes('|'),
    )) {
      const [listed = ''] = text.replace(/\([^()]*\)|[`[\]<>]/g, '').split(/\s[—–-]\s/);
      for (const written of listed.split(/[,&+]|\sand\s/)) {
        const [location = '', ...more] = written.trim().toLowerCase().split(' ');
        const name = location
          .replace(/(\.git)?[/.]?$/, '')
          .split('/')
          .at(-1);
        if (name && (more.length === 0 || listed.startsWith(written))) names.add(name);
      }
    }
    if (names.size > 1)
      source.refuse(field.start, `this plan names several repositories (${[...names].slice(0, 2).join(', ')}), ${REMEDY}`);
  }
}
