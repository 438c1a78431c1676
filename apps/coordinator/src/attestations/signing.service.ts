import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { signStatement } from '@slipway/attestation';
import type { DsseEnvelope, Job, Statement } from '@slipway/contracts';
import { type Effect, finalStatement, type Run, statementForJob } from '@slipway/workflow';
import { KeysRepository } from './keys.repository';

/** The only user of the private key. What leaves it is a signed envelope. */
@Injectable()
export class SigningService implements OnModuleInit {
  constructor(@Inject(KeysRepository) private readonly keys: KeysRepository) {}

  async onModuleInit(): Promise<void> {
    await this.keys.current();
  }

  /** Undefined unless the decision completes a run that is to have a statement. */
  async attestationOf({ run, events }: Effect): Promise<DsseEnvelope | undefined> {
    const completes = run.kind === 'change' && events.some(({ name }) => name === 'run.completed');
    const statement = completes && finalStatement(run);
    return statement ? this.sign(statement) : undefined;
  }

  /** Gives the job that ends a run the envelope that it is to write as a git note. */
  async withNote<Given extends Job>(job: Given, run: Run): Promise<Given> {
    const statement = run.kind === 'change' && statementForJob(run, job);
    if (!statement) return job;
    const note = { envelope: await this.sign(statement), push: run.settings.push_notes ?? false };
    return { ...job, input: { ...job.input, note } };
  }

  private async sign(statement: Statement): Promise<DsseEnvelope> {
    return signStatement(statement, await this.keys.current());
  }
}
