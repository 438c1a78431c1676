// An esbuild plugin that narrows imports, so that a chunk holds what it uses and not all that a package has.
// esbuild takes a package's index as needing every file behind it, and zod's `z` as one object with messages in 50 languages.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PACKAGES = join(import.meta.dirname, '../packages');

/** The file that each of a module's exported values comes from. */
function originsOf(file) {
  const source = readFileSync(file, 'utf8');
  const own = [...source.matchAll(/^export (?:async )?(?:function\*?|const|class) (\w+)/gm)].map(([, name]) => [
    name,
    file,
  ]);
  const passedOn = [...source.matchAll(/^export (?:\*|\{([^}]*)\}) from '(\.[^']+)';/gm)].flatMap(([, names, path]) => {
    const all = [...originsOf(join(dirname(file), `${path}.ts`))];
    return names === undefined ? all : all.filter(([name]) => names.split(',').some((one) => one.trim() === name));
  });
  return new Map([...own, ...passedOn]);
}

export function leanImports() {
  const origins = new Map();
  /** A value that it cannot place is still imported from the index. */
  const narrow = (_, names, name) => {
    if (!origins.has(name)) origins.set(name, originsOf(join(PACKAGES, name, 'src/index.ts')));
    return names
      .split(',')
      .filter((one) => !/^\s*(type |$)/.test(one))
      .map(
        (one) => `import { ${one} } from ${JSON.stringify(origins.get(name).get(one.trim()) ?? `@slipway/${name}`)};`,
      )
      .join('');
  };
  const load = ({ path }) => ({
    loader: 'ts',
    contents: readFileSync(path, 'utf8')
      .replace(/^import \{ z \} from 'zod';/m, "import * as z from 'zod';")
      .replace(/^import \{([^}]*)\} from '@slipway\/([\w-]+)';/gm, narrow),
  });
  return { name: 'lean-imports', setup: (build) => build.onLoad({ filter: /\.ts$/ }, load) };
}
