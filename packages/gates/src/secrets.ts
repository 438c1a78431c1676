import { posix } from 'node:path';
import { type Check, count } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { fail, pass } from './check';
import { type AddedLine, readPatch } from './patch';
import { sequence } from './patterns';

interface FoundSecret {
  line: number;
  kind: string;
  /** The credential as written. It goes into no note. */
  text: string;
}

const MAX_LISTED = 10;
/** A URL's password is no secret if the host is local or a reserved example name. Tests and docs have many of these. */
const EXAMPLE_URL = sequence([
  /^[\w+:]+\/\/[^/\s]*@/,
  /(localhost|127\.0\.0\.1|\[::1\]|([\w.-]+\.)?(example(\.(com|org|net))?|test|invalid))(?![\w.@-])/,
]);

async function scan(path: string, added: readonly AddedLine[]): Promise<FoundSecret[]> {
  // Loaded on first use, because loading them starts a performance observer.
  const [{ lintSource }, { rules }, { secretLintProfiler }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
    import('@secretlint/profiler'),
  ]);
  // The profiler cannot be turned off. It keeps every mark and searches them all for each new one, so a worker would
  // get slower with every scan.
  secretLintProfiler.mark = () => undefined;
  const scanners = rules.filter((rule) => rule.meta.id !== '@secretlint/secretlint-rule-filter-comments');
  const content = added.map(({ text }) => text.replace(/[\r\u2028\u2029\ufeff]/g, ' ')).join('\n');
  const { messages } = await lintSource({
    source: { content, filePath: path, ext: posix.extname(path), contentType: 'text' },
    options: { config: { rules: scanners.map((rule) => ({ id: rule.meta.id, rule })) }, noPhysicFilePath: true },
  });
  return messages
    .filter(({ range }) => !EXAMPLE_URL.test(content.slice(range[0], range[1] + 100)))
    .map(({ loc, range, messageId }) => ({
      line: added[loc.start.line - 1]?.number ?? 1,
      kind: messageId,
      text: content.slice(...range),
    }));
}

function findKnownSecrets(added: readonly AddedLine[], secrets: readonly string[]): FoundSecret[] {
  const content = added.map(({ text }) => text).join('\n');
  return secrets.flatMap((text) => {
    const index = text === '' ? -1 : content.indexOf(text);
    if (index < 0) return [];
    const line = added[content.slice(0, index).split('\n').length - 1]?.number ?? 1;
    return [{ line, kind: 'the value of a secret variable', text }];
  });
}

export async function noSecrets(changes: readonly FileChange[], knownSecrets: readonly string[]): Promise<Check[]> {
  const patches = changes.map((change) => ({ ...change, ...readPatch(change.patch) }));
  const removed = patches.flatMap((patch) => patch.removed).join('\n');
  const checks: Check[] = [];
  for (const { path, binary, added } of patches) {
    const candidates = added.length > 0 ? [...findKnownSecrets(added, knownSecrets), ...(await scan(path, added))] : [];
    // A credential that is also in a removed line was in the repository already: it only moved, or its line was edited.
    const found = candidates.filter(({ text }) => text === '' || !removed.includes(text));
    if (found.length === 0) {
      checks.push(
        pass(
          path,
          binary && added.length === 0
            ? 'It is binary, and was not scanned.'
            : `No new credential in ${count(added.length, 'added line')}.`,
        ),
      );
      continue;
    }
    const places = [...new Set(found.map(({ line, kind }) => `line ${line} (${kind})`))]
      .slice(0, MAX_LISTED)
      .join(', ');
    const remedy =
      'Remove it and read it from the environment; in a test or an example, use a value that is plainly not real.';
    checks.push(fail(path, `${path} adds a credential at ${places}. ${remedy}`));
  }
  return checks.length > 0 ? checks : [pass('diff', 'Nothing was added.')];
}

/** Checks file names, which are never masked. A secret that an existing file's name already holds is not a new leak. */
export async function noSecretsInNames(
  paths: readonly string[],
  knownSecrets: readonly string[],
  listEarlier: () => Promise<string[]>,
): Promise<Check[]> {
  const named = knownSecrets.filter((secret) => paths.some((path) => path.includes(secret)));
  const earlier = named.length > 0 ? await listEarlier() : [];
  const leaked = named.filter((secret) => !earlier.some((path) => path.includes(secret)));
  return paths
    .filter((path) => leaked.some((secret) => path.includes(secret)))
    .map((path) => fail(path, `The name ${path} holds the value of a secret variable. Give the file another name.`));
}
