// A dependency's install script can read any file of the project, and only an install shows which have one.
import * as z from 'zod';

const INSTALLED_MANIFEST = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/;
const Manifest = z.object({ scripts: z.looseObject({}) });

/** Their scripts fetch or build their own program, install hooks, print a message, or read only known inputs. */
const KEEP_TO_THEMSELVES = `esbuild @swc/core @biomejs/biome @parcel/watcher @tailwindcss/oxide unrs-resolver
  oxc-resolver workerd fsevents sharp bcrypt sqlite3 better-sqlite3 protobufjs core-js core-js-pure es5-ext
  @scarf/scarf @nestjs/core husky lefthook simple-git-hooks prisma @prisma/client @prisma/engines`.split(/\s+/);

/** If `path` is the manifest of an installed package whose install script is not known: that package's name. */
export function packageWithUnknownScript(path: string, text: string): string | null {
  const name = INSTALLED_MANIFEST.exec(path)?.[1];
  if (name === undefined || KEEP_TO_THEMSELVES.includes(name) || !/"(pre|post)?install"/.test(text)) return null;
  const scripts = Manifest.safeParse(JSON.parse(text)).data?.scripts ?? {};
  return ['preinstall', 'install', 'postinstall'].some((script) => script in scripts) ? name : null;
}
