import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import * as z from 'zod';
import { parseSaved, saveHistory } from '../src/adapters/shared/history';
import { writeFile } from './harness';

const ID = '2c8c98da-f129-43f5-8fb2-8290417309cb';
const FILE = `sessions/day/${ID}.jsonl`;
const FORMAT = { program: 'pi', folder: 'sessions', prompt: z.object({ text: z.string() }), omitted: ['cost'] };

const save = (dir, secrets = []) =>
  saveHistory(FORMAT, { dir, sandbox: { workspaceDir: '/shop' } }, { id: ID, secrets });

test('a history comes back without its secrets, its omitted entries and a line that was cut short', async () => {
  const dir = tempDir('session');
  writeFile(
    join(dir, FILE),
    `${JSON.stringify({ type: 'message', text: 'It is a"b.' })}\n{"type":"cost"}\n{"type":"me`,
  );

  expect(parseSaved(FORMAT, await save(dir, ['a"b']))).toEqual({
    program: 'pi',
    id: ID,
    workspace: '/shop',
    entries: [{ type: 'message', text: 'It is ***.' }],
  });
});

test.each([
  ['a link for the file', FILE, symlinkSync],
  ['a link for its folder', 'sessions/day', symlinkSync],
  ["a link for the program's folder", 'sessions', symlinkSync],
  ['a hard link', FILE, linkSync],
  ['a pipe', FILE, (_, path) => execFileSync('mkfifo', [path])],
])('nothing is saved through %s', async (_, path, plant) => {
  const [dir, elsewhere] = [tempDir('session'), tempDir('elsewhere')];
  writeFile(join(elsewhere, FILE), '{"type":"message","text":"private words"}\n');
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  plant(join(elsewhere, path), join(dir, path));

  expect(await save(dir)).toBeNull();
});
