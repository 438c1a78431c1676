import { Inject, Injectable } from '@nestjs/common';
import type { RunAttestation } from '@slipway/contracts';
import { type ChangeRun, type Run, whyNoStatement } from '@slipway/workflow';
import { RunsService } from '../runs/runs.service';
import { AttestationsRepository } from './attestations.repository';

const EARLIER_RELEASE = 'an earlier release of Slipway completed it; `slipway check` can test its branch and sign one';

/** The run itself or, for a parent, the children that count, in its order. */
function changesOf(run: Run, family: readonly Run[]): ChangeRun[] {
  if (run.kind === 'change') return [run];
  const changes = family.filter((member) => member.kind === 'change');
  return run.children.flatMap(({ run_id }) => changes.filter(({ id }) => id === run_id));
}

@Injectable()
export class AttestationsService {
  constructor(
    @Inject(RunsService) private readonly runs: RunsService,
    @Inject(AttestationsRepository) private readonly attestations: AttestationsRepository,
  ) {}

  async ofRun(idPrefix: string): Promise<RunAttestation[]> {
    const { own, family } = await this.runs.findFamily(idPrefix);
    const members = family.map(({ run }) => run);
    const changes = changesOf(own.run, members);
    if (changes.length === 0) return [{ run_id: own.id, envelope: null, reason: 'it has started no child run' }];
    const envelopes = await this.attestations.of(changes.map(({ id }) => id));
    return changes.map((run) => {
      const envelope = envelopes.get(run.id) ?? null;
      const reason = envelope ? undefined : (whyNoStatement(run) ?? EARLIER_RELEASE);
      return { run_id: run.id, name: run.parent?.name, envelope, reason };
    });
  }
}
