import { credentialMasker } from '@slipway/agent-jobs';
import type { BriefContext } from '@slipway/agents';
import {
  commitMessage,
  type CommitStyle,
  describeStyle,
  type Fallback,
  mergeMessage,
  withTrailers,
} from '@slipway/commits';
import { trailersOf } from '@slipway/contracts';
import { commitStyleAt } from '@slipway/git';
import type { Masker } from '@slipway/masking';
import type { CoderEnvironment } from './commit';

/** The messages of one job's commits: masked, in the repository's style, and with the run's trailers. */
export class CommitMessages {
  private constructor(
    private readonly style: CommitStyle,
    private readonly masker: Masker,
    private readonly trailers: Record<string, string>,
  ) {}

  static async of(environment: CoderEnvironment): Promise<CommitMessages> {
    const { job, mirror } = environment;
    const [style, masker] = await Promise.all([
      commitStyleAt(mirror, job.base, job.commit_rules),
      credentialMasker(environment),
    ]);
    return new CommitMessages(style, masker, trailersOf(job.run_id, job.identity));
  }

  /** The style, as a brief explains it. */
  get explained(): Pick<BriefContext, 'commitStyle'> {
    return { commitStyle: describeStyle(this.style) };
  }

  /** The agent's own message, as far as it can be used. */
  forWork(
    work: { commit_message?: string; summary: string; changed_files: readonly string[] },
    { type, subject }: Pick<Fallback, 'type' | 'subject'>,
  ): string {
    // Masking comes first: it would not know a secret that was cut short, or put in another letter case.
    const mask = (text: string): string => this.masker.text(text);
    const fallback = { type, subject: mask(subject), body: mask(work.summary), paths: work.changed_files };
    return this.finished(commitMessage(mask(work.commit_message ?? ''), fallback, this.style));
  }

  forMerge(): string {
    return this.finished(mergeMessage('Merge newer commits into the change', this.style));
  }

  /** For a commit that is made again. */
  forCopy(message: string): string {
    return this.finished(this.masker.text(message));
  }

  private finished(message: string): string {
    return withTrailers(message, this.trailers, this.style);
  }
}
