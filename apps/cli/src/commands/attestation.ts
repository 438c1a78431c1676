import { statementIn } from '@slipway/attestation';
import { AttestationKey, type DsseEnvelope, RunAttestation } from '@slipway/contracts';
import * as z from 'zod';
import { connect, runPath } from '../client/client';
import type { GlobalOptions } from '../options';
import { print, printError, printJson, tell } from '../output';

/** The current one first. */
const Keys = z.tuple([AttestationKey], AttestationKey);

export async function key(options: GlobalOptions & { all?: boolean }): Promise<void> {
  const keys = await (await connect(options)).json(Keys, '/attestation/keys');
  if (options.json) return printJson(options.all ? keys : keys[0]);
  if (!options.all) return print(keys[0].public_key.trim());
  for (const { id, created_at, current, public_key } of keys)
    print(`# Key ${id}, made ${created_at}, ${current ? 'in use' : 'replaced'}\n${public_key.trim()}`);
}

export async function rotate(options: GlobalOptions): Promise<void> {
  const [made] = await (await connect(options)).json(Keys, '/attestation/keys/rotate', { body: {} });
  if (options.json) return printJson(made);
  const next = 'Add it wherever statements are verified. Keep the old key there too, unless it has leaked.';
  tell(`Statements are now signed with the key ${made.id}. ${next}`);
  print(made.public_key.trim());
}

export async function show(id: string, options: GlobalOptions & { decode?: boolean }): Promise<void> {
  const found = await (await connect(options)).json(z.array(RunAttestation), `${runPath(id)}/attestations`);
  for (const { run_id, name, envelope, reason } of found) {
    if (envelope === null) printError(`Run ${run_id}${name ? ` (${name})` : ''} has no signed statement: ${reason}.`);
    else if (options.decode) printDecoded(envelope, options);
    else printJson(envelope);
  }
  if (found.every(({ envelope }) => envelope === null)) process.exitCode = 1;
}

function printDecoded(envelope: DsseEnvelope, { json }: GlobalOptions): void {
  const statement = statementIn(envelope);
  if (statement === null) throw new Error("The statement is of a newer kind; use the server's version of Slipway.");
  if (json) printJson(statement);
  else print(JSON.stringify(statement, null, 2));
}
