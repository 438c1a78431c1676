// A canary is an edit that cannot be missed by whatever loads or compiles the file. If the tests pass with it, they
// never saw the file, and would pass with any mutant of it.
import { isScript, type Language } from '@slipway/syntax';
import type { Candidate } from './candidates';

/** What a script's canary fails with. Its code does not hold these words in one piece, since a linter quotes code. */
export const CANARY_MESSAGE = 'slipway-canary';

const THROW = "throw new Error(['slipway', 'canary'].join('-'));";
const CANARIES: Record<Language, string> = {
  javascript: THROW,
  typescript: THROW,
  tsx: THROW,
  python: '\nraise RuntimeError("-".join(["slipway", "canary"]))',
  go: 'var _ = slipwayCanary',
  rust: 'compile_error!("canary");',
  java: 'class SlipwayCanary extends SlipwayMissing {}',
};

export function isCompiled(language: Language): boolean {
  return !isScript(language) && language !== 'python';
}

/** The text of the candidate's file, with a canary in place of the mutant. */
export function withCanary({ source, language }: Candidate): string {
  return `${source}\n${CANARIES[language]}\n`;
}
