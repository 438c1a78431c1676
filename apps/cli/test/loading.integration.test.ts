// How fast a command starts is a matter of what it loads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const DIST = join(import.meta.dirname, '../dist');
const read = (file: string): string => readFileSync(join(DIST, file), 'utf8');

function loadedBy(entry: string): string {
  const files = new Set([entry]);
  for (const file of files)
    for (const [, name] of read(file).matchAll(/(?:from|import) ?"\.\/(chunk-\w+\.js)"/g)) files.add(name);
  return [...files].map(read).join('\n');
}

const chunkOf = (action: string): string =>
  new RegExp(`import\\(.\\./(chunk-\\w+\\.js).\\)\\)\\.${action}\\(`).exec(read('main.js'))[1];

test('--help loads the parser of the command line and no other library', () => {
  expect(loadedBy('main.js').length).toBeLessThan(100_000);
});

test.each([
  ['JSON Schema', 'strict mode: '],
  ['Markdown', 'atxHeadingSequence'],
])('run loads the library for %s only when its input needs it', (_, mark) => {
  const loaded = loadedBy(chunkOf('run'));
  expect([loaded.includes('Started run '), loaded.includes(mark), read('stack.js').includes(mark)]).toEqual([
    true,
    false,
    true,
  ]);
});
