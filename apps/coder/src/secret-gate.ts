// The gate `no_secrets`. Only a credential of Slipway's own fails a job. Anything else is only suspected, and what the
// agent keeps of it stops the run for a person once the candidate is surveyed.
import { credentialMasker } from '@slipway/agent-jobs';
import type { GateOutcome } from '@slipway/agents';
import { changedPaths } from '@slipway/contracts';
import { noSecrets, noSecretsInNames, type SecretCheck } from '@slipway/gates';
import type { CoderEnvironment } from './commit';
import type { Edit } from './file-gates';

const isSuspected = ({ found }: SecretCheck): boolean => found?.own === false;

export class SecretGate {
  private readonly told = new Set<string | undefined>();

  constructor(private readonly environment: CoderEnvironment) {}

  /** An agent is told of a suspected credential once. If it keeps it, the gate has no outcome: a person decides. */
  async check(edit: Edit): Promise<GateOutcome[]> {
    const all = await this.scan(edit);
    const checks = all.filter((check) => !(isSuspected(check) && this.told.has(check.found?.fingerprint)));
    if (checks.length < all.length && checks.every(({ ok }) => ok)) return [];
    for (const { found } of checks) this.told.add(found?.fingerprint);
    const advisory = checks.every((check) => check.ok || isSuspected(check));
    return [{ gate: 'no_secrets', checks: checks.map(({ item, ok, note }) => ({ item, ok, note })), advisory }];
  }

  private async scan({ from, tree, changes }: Edit): Promise<SecretCheck[]> {
    const { job, mirror } = this.environment;
    const { secrets } = await credentialMasker(this.environment);
    const inFiles = await noSecrets(changes, secrets, {
      allowed: job.allow_secrets,
      read: (path) => mirror.read(tree, path),
      wasPresent: (parts) => mirror.history.holdsTexts([job.base], parts),
    });
    return [...inFiles, ...(await noSecretsInNames(changedPaths(changes), secrets, () => mirror.list(from)))];
  }
}
