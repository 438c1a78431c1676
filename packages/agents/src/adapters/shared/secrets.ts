import { readFile } from 'node:fs/promises';
import { listedVariables } from '@slipway/sandbox';
import type { AgentSessionOptions } from '../types';
import type { Access } from './clouds';
import { customHeaders } from './gateway';

const SECRET_NAME = /key|token|secret|passw|auth|cookie|credential/i;
/** A switch, or a placeholder such as "not-needed". Masking it would damage other text. */
const NO_SECRET = /^(.{0,7}|[a-z]{1,12}|[a-z]{1,7}[-_ ][a-z]{1,7}|\d{1,11})$/;

/** A setting in an INI or JSON file. */
const SETTING = /([\w-]+)"?[ \t]*[=:][ \t]*"?((?:[^"\s\\]| )+)/g;

/** The secrets that the agent can print: those in its variables, its headers and its cloud's files. */
export async function secretsOf({ env, readable }: Access, options: AgentSessionOptions): Promise<string[]> {
  const variables = { ...listedVariables(options.env, options.spec.pass_env ?? []), ...env };
  const texts = await Promise.all(readable.map((path) => readFile(path, 'utf8').catch(() => '')));
  const inFiles = texts.flatMap((text) => [...text.matchAll(SETTING)].map(([, name, value]) => [name, value]));
  return [...Object.entries(variables), ...customHeaders(variables), ...inFiles].flatMap(([name = '', value = '']) => {
    const secret = value.replace(/^(Bearer|Basic) /i, '').trim();
    return SECRET_NAME.test(name) && !NO_SECRET.test(secret) && !readable.includes(secret) ? [secret] : [];
  });
}
