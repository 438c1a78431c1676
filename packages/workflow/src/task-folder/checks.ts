// The checks that a contract's merge policy requires.
import type { Commands, Contract } from '@slipway/contracts';

export interface RequiredCheck {
  name: string;
  /** Null for a manual check, and for any other that the repository has no command for. */
  command: string | null;
}

export function requiredChecks({ mergePolicy: { requiredChecks: checks }, taskRiskTier }: Contract): string[] {
  return Array.isArray(checks) ? checks : (checks[taskRiskTier] ?? []);
}

/** "Unit tests" and "unit-tests" name the same check. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function checksOf(
  contract: Contract | null | undefined,
  { verify, checks }: Pick<Commands, 'verify' | 'checks'>,
): RequiredCheck[] {
  const tests = verify === null ? [] : ['test', 'tests', 'unit tests', 'verify'].map((name) => [name, verify] as const);
  const known = [...Object.entries(checks), ...tests];
  return (contract ? requiredChecks(contract) : []).map((name) => ({
    name,
    command: known.find(([other, command]) => plain(other) === plain(name) || command === name)?.[1] ?? null,
  }));
}
