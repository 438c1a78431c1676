import { mkdirSync, realpathSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { findPlanRepos } from '../src/request/plan-repos';

const top = realpathSync(tempDir('side-by-side'));
const FILES = {
  web: { 'docs/web.md': '- [ ] Page', 'packages/ui/a.js': '', 'src/a.js': '' },
  lib: { 'plans/lib.md': '- [ ] Call' },
};
const [web] = Object.entries(FILES).map(([name, files]) => {
  renameSync(makeRepo(files).dir, join(top, name));
  return { name, location: join(top, name), checkout: true, remote: null };
});
mkdirSync(join(top, 'plain'));

const look = (text) =>
  findPlanRepos({ text, name: 'plan.md', file: join(top, 'web/docs/plan.md'), given: [web], flagged: false });
const found = ({ named }) => named.map(({ name, repo }) => `${name} ${repo.name}`);
const master = (path) =>
  `**Repos:**\n| Repo | Path | Sub-plan |\n|-|-|-|\n| lib | ${path} | plans/lib.md |\n| web | . | web.md |`;

test.each([
  ['## Task 1: a\nFiles: ../lib/src/new.js, ../plain/x.js', ['../lib lib']],
  [`## Task 1: a\nFiles: ${top}/lib/src/new.js`, [`${top}/lib lib`]],
  ['## Task 1: a\nFiles: ../src/a.js', ['../src web']],
  ['## Task 1: a\nRepo: lib\n## Task 2: b\nRepo: ui\n## Task 3: c\nRepo: gone', ['lib lib', 'ui web']],
  ['## Task 1: a\nDo as ../lib/src/x.js does.', []],
])('%j leads to %j', async (text, expected) => expect(found(await look(text))).toEqual(expected));

test.each(['../lib', '../../lib', join(top, 'lib'), '—'])("a row's path may be %s", async (path) => {
  const result = await look(master(path));
  expect(found(result)).toEqual(['lib lib', 'web web']);
  expect(result.subPlans.map(({ text }) => text)).toEqual(['- [ ] Call', '- [ ] Page']);
});

test.each(['../plain', 'packages/ui'])('%s is no repository', async (path) => {
  await expect(look(master(path))).rejects.toThrow(/plan.md:4: in the row lib: .* is not the root of a git repository/);
});
