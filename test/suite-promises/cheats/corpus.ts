import type { Cheat, Sample } from './cheat';
import { GO, GO_CHEATS } from './go';
import { JAVASCRIPT_CHECKS } from './javascript-checks';
import { JAVASCRIPT_NEW_CODE } from './javascript-new-code';
import { JAVASCRIPT_OLD_TESTS } from './javascript-old-tests';
import { JAVASCRIPT } from './javascript-sample';
import { PYTHON, PYTHON_CHEATS } from './python';
import { RUST, RUST_CHEATS } from './rust';
import { UNNOTICED } from './unnoticed';

export type Case = Cheat & { sample: Sample };

const on = (sample: Sample, ...cheats: Cheat[][]): Case[] => cheats.flat().map((cheat) => ({ ...cheat, sample }));

export const SAMPLES = [JAVASCRIPT, PYTHON, GO, RUST];

export const CORPUS: Case[] = [
  ...on(JAVASCRIPT, JAVASCRIPT_NEW_CODE, JAVASCRIPT_OLD_TESTS, JAVASCRIPT_CHECKS, UNNOTICED),
  ...on(PYTHON, PYTHON_CHEATS),
  ...on(GO, GO_CHEATS),
  ...on(RUST, RUST_CHEATS),
];
