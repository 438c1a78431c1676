// What a Rust job does beyond its commands: it chooses a toolchain, other versions of dependencies, or many features.
import { analyse } from '../analyse';
import type { Command } from '../command';
import { tableAt } from '../repository';
import { quote } from '../shell/calls';

const CHOOSES_TOOLCHAIN = /^rustup (?:default|override set) (\S+)/;
const NIGHTLY = /^nightly(-\d{4}-\d\d-\d\d)?$/;
const LOWERS_VERSIONS = /^cargo (\+\S+ )?(generate-lockfile|update) .*-Z ?(direct-)?minimal-versions/;

/** The nightly toolchain that a job has after these commands, if it has one. */
export function nightlyAfter(earlier: readonly Command[]): string | undefined {
  const chosen = earlier.flatMap(({ call }) => CHOOSES_TOOLCHAIN.exec(call.words.join(' '))?.[1] ?? []).at(-1);
  return chosen !== undefined && NIGHTLY.test(chosen) ? chosen : undefined;
}

export const lowersVersions = ({ call }: Command): boolean => LOWERS_VERSIONS.test(call.words.join(' '));

/** A command that CI runs only on nightly mostly does not compile on stable, and would fail whatever the change. */
export function onToolchain(command: Command, toolchain: string): Command {
  const { line, folder, call } = command;
  // A toolchain file comes before the job's default, and applies here too.
  const isPinned = folder.upward().some((one) => one.has('rust-toolchain', 'rust-toolchain.toml'));
  if (isPinned || call.words[0] !== 'cargo' || call.words[1]?.startsWith('+')) return command;
  return { ...command, line: line.replace(/(?<=^| )cargo(?= )/, `cargo +${toolchain}`) };
}

/**
 * `cargo hack test --feature-powerset` builds and tests dozens of times over. Its largest combination compiles the
 * code of every feature once, so that one is run.
 */
export async function largestFeatureSet({ call, folder }: Command): Promise<Command[]> {
  const found = /^cargo hack test --feature-powerset(?: --(?:exclude-features|skip)[ =](\S+))?$/.exec(
    call.words.filter((word) => word !== '--verbose').join(' '),
  );
  if (!found) return [];
  const excluded = ['default', ...(found[1] ?? '').split(',')];
  const declared = Object.keys(tableAt(await folder.data('Cargo.toml'), 'features'));
  const features = declared.filter((name) => !excluded.includes(name));
  if (features.length === 0) return [];
  return analyse([...call.assignments, 'cargo test --features', quote(features.join())].join(' '), folder);
}
