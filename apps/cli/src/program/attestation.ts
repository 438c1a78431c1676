import type { Command } from 'commander';
import { addCommand, addRunCommand, choice, nonEmpty, repeatable } from './helpers';

export function addAttestation(program: Command): void {
  const parent = addCommand(program, 'attestation', 'signed statements: key, show, verify, rotate', 'show 4f9c2a');
  addCommand(parent, 'key', 'print the public key that signs statements, as PEM', '--all')
    .option('--all', 'also the keys that it replaced, which older statements need')
    .action(async (_: unknown, command: Command) =>
      (await import('../commands/attestation')).key(command.optsWithGlobals()),
    );
  addRunCommand(parent, 'show', "print a run's signed statement; for a parent, a line for each child")
    .option('--decode', 'print what it says, without the envelope and its signature')
    .action(async (id: string, _: unknown, command: Command) =>
      (await import('../commands/attestation')).show(id, command.optsWithGlobals()),
    );
  addCommand(
    parent,
    'verify',
    'exits 0 if a statement signed by the key covers the commit or its tree, and 1 if not; needs no server',
    '--commit HEAD --key slipway.pem',
  )
    .argument('[file]', 'what `attestation show` printed, or - for stdin (default: look in git notes)', nonEmpty)
    .requiredOption('--commit <ref>', 'a commit of the repository in the current folder', nonEmpty)
    .requiredOption('--key <file>', 'one or more public keys, as PEM; repeatable', repeatable)
    .option('--base <ref>', 'require that review began at this commit or one in its history', nonEmpty)
    .addOption(choice('--kind <kind>', 'take only statements of this kind', ['delivery', 'check']))
    .option('--strict', 'refuse replaced commands, tolerated failures and waivers')
    .action(async (file: string | undefined, _: unknown, command: Command) =>
      (await import('../commands/attestation-verify')).verify(file, command.optsWithGlobals()),
    );
  addCommand(parent, 'rotate', 'sign with a new key from now on; old statements stay as they are', '').action(
    async (_: unknown, command: Command) => (await import('../commands/attestation')).rotate(command.optsWithGlobals()),
  );
}
