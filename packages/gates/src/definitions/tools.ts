// How a test runner, a linter, a formatter or a type checker is described.
import type { Format } from './definition';
import { jsonKeys, tomlKeys } from './formats/data';
import { iniSections } from './formats/text';

export interface Tool {
  name: string;
  /** Matches the start of a call that runs it. */
  call: RegExp;
  /** The end of a file's path, as a pattern, and what in that file is this tool's. */
  files: Record<string, Format>;
  /** The settings that make no test or finding go away. */
  harmless?: RegExp;
  /** It reads no configuration in the folders below the one where it runs. */
  isFlat?: boolean;
  /** It leaves out the files that git ignores. */
  readsGitignore?: boolean;
}

export const config = (name: string): string => `${name}\\.(\\w+\\.)?(config|conf|workspace)\\.\\w+`;
export const rc = (name: string): string => `\\.${name}rc(\\.\\w+)?`;
export const pyproject = (name: string): Tool['files'] => ({ 'pyproject\\.toml': tomlKeys(`tool.${name}`) });
export const ini = (section: RegExp): Tool['files'] => ({ 'setup\\.cfg|tox\\.ini': iniSections(section) });
export const manifest = (...keys: string[]): Tool['files'] => ({ 'package\\.json': jsonKeys(...keys) });
export const GRADLE_FILE = '(build|settings)\\.gradle(\\.kts)?';
export const CARGO_CONFIG = '\\.cargo/config(\\.toml)?';
