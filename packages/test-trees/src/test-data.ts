// Data for tests that is kept outside their folders, and so cannot be known by its path.
import { posix } from 'node:path';
import { isLockFile, isTestPath, type Versions } from '@slipway/gates';
import type { GitMirror } from '@slipway/git';
import { languageOf } from '@slipway/syntax';

/** Each costs a search of the repository. */
const MAX_SEARCHED = 20;
const DATA_FILE = /\.(json[l5]?|ndjson|[ct]sv|txt|ya?ml|toml|xml|dat|golden|expected|out)$/i;
/** Tests read these too, but they say what is built. */
const MANIFEST = /(^|\/)(package\.json|[jt]sconfig.*|pyproject\.toml|Cargo\.toml|pom\.xml|requirements.*)$/;

/** The edited and removed data files whose name, at the base, is in tests and in no other code. */
export async function editedTestData(mirror: GitMirror, base: string, { changes }: Versions): Promise<string[]> {
  const candidates = changes
    .filter(({ status }) => status !== 'added')
    .map(({ path, old_path }) => old_path ?? path)
    .filter((path) => DATA_FILE.test(path) && !isTestPath(path) && !MANIFEST.test(path) && !isLockFile(path));
  const found: string[] = [];
  for (const path of candidates.slice(0, MAX_SEARCHED)) {
    const readers = (await mirror.filesWith(base, posix.basename(path))).filter((file) => languageOf(file) !== null);
    if (readers.length > 0 && readers.every(isTestPath)) found.push(path);
  }
  return found;
}
