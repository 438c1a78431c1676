import { join } from 'node:path';
import { writeSettings } from './managers/files';
import { shellQuote } from './shell';

/**
 * Writes the start-up files of the shells that agents open, so that they find the same programs as commands do.
 * The system's own profile, which a login shell reads first, replaces PATH.
 */
export function writeProfiles(homeDir: string, path: string, activation: readonly string[]): void {
  const login = [`export PATH=${shellQuote(path)}`, ...activation];
  for (const name of ['.profile', '.zprofile']) writeSettings(join(homeDir, name), `${login.join('\n')}\n`);
  for (const name of ['.bashrc', '.zshrc']) writeSettings(join(homeDir, name), `${activation.join('\n')}\n`);
}
