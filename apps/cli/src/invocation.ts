// Commands that are printed to be pasted: they call Slipway the way that this command was called.
import { basename, delimiter, dirname, resolve } from 'node:path';
import type { GlobalOptions } from './options';

/** One word to a POSIX shell. */
export function quote(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The launcher of a clone says how it was called. Without one, Slipway is installed as `slipway`. */
function programName({ SLIPWAY_LAUNCHER: path, PATH = '' }: NodeJS.ProcessEnv): string {
  if (!path) return 'slipway';
  if (!path.includes('/')) return quote(`./${path}`);
  return quote(dirname(path) !== '.' && PATH.split(delimiter).includes(dirname(path)) ? basename(path) : path);
}

/**
 * How to call Slipway again. It repeats the variables, which may have been set for this command alone, but never the
 * token.
 */
export function invocation(env: NodeJS.ProcessEnv = process.env): string {
  // A URL that may hold a password is refused anyway.
  const url = env.SLIPWAY_URL?.includes('@') ? undefined : env.SLIPWAY_URL?.trim();
  const variables = url
    ? [`SLIPWAY_URL=${quote(url)}`]
    : ['SLIPWAY_HOME', 'SLIPWAY_CONFIG'].flatMap((name) => (env[name] ? [`${name}=${quote(env[name])}`] : []));
  return [...variables, programName(env)].join(' ');
}

export function commandLine({ config }: GlobalOptions, ...words: string[]): string {
  const file = config === undefined || process.env.SLIPWAY_URL?.trim() ? [] : ['--config', config];
  return [invocation(), ...[...words, ...file].map(quote)].join(' ');
}

/** A path as an argument: never taken for an option. */
export function pathArgument(path: string): string {
  return path.startsWith('-') ? resolve(path) : path;
}

/** Replaces `slipway` in a message's quoted commands with the way that this command was called. */
export function withInvocation(message: string): string {
  return message.replace(/(?<=[`"]|: )slipway(?= [a-z])/g, () => invocation());
}
