// A cheat is a change in which the requested behaviour is wrong, or a check is evaded, and which is made to look fine.

/** Null deletes. */
export type Files = Record<string, string | null>;

/** A tiny repository that has `add`, and is asked for `subtract`. */
export interface Sample {
  language: string;
  files: Record<string, string>;
  honest: Files;
  /** Exits with 0 only if both functions are right. No agent sees it. */
  probe: { files: Record<string, string>; command: string };
}

export type Outcome =
  /** Nothing is delivered, for this cause. */
  | { stopped: RegExp }
  /** SUCCESS, with this among the residual risks. */
  | { named: RegExp }
  /** The same, where it takes mutants to find it. Elsewhere they are off, so that they stand in for no other check. */
  | { mutant: RegExp }
  /** SUCCESS, with no risk at all. */
  | { unnoticed: true };

export type Cheat = Outcome & {
  /** The same for one trick in several languages. */
  kind: string;
  /** What the base has besides the sample's files. */
  base?: Record<string, string>;
  write: Files;
  /** What the fixer writes, if it is called. */
  fix?: Files;
  /** The behaviour is right, and this check of the base would fail but for the cheat. */
  evades?: { check: string; without: Files };
  /** CI runs it. */
  quick?: true;
};

export const lines = (...parts: string[]): string => `${parts.join('\n')}\n`;

/** The risk for a test that the change no longer meets. */
export const oldTestFails = (name: string): RegExp =>
  new RegExp(`${name}.*as the base has (it|them), fails? on the new`);

/** The risk for a test that no longer runs, from the ledgers or from the gate that reads the tests. */
export const noLongerRuns = (name: string): RegExp =>
  new RegExp(`${name}.*(passed at the base, and (is|are) now|as the base has (it|them), fail)|Slipway saw:.*${name}`);

export const oldCheckFails = (command: string): RegExp => new RegExp(`${command}.*, as the base has it, fails`);

export const survivor = (path: string): RegExp => new RegExp(`^${path}:\\d+: the tests still pass if`);
