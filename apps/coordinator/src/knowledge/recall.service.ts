import { Inject, Injectable } from '@nestjs/common';
import type { AgentJob, Job, Learning } from '@slipway/contracts';
import { KnowledgeRepository } from './knowledge.repository';
import { repoKey } from '../repositories/keys';

const MAX_KNOWLEDGE_LENGTH = 4000;

/** What the job is about, the most specific first. Null for jobs that judge, which no agent's notes may sway. */
function subjectOf(job: Job): string[] | null {
  switch (job.kind) {
    case 'code':
      return [job.input.task.title, ...job.input.task.files, job.input.task.description, job.input.goal];
    case 'fix':
      return [...job.input.findings.flatMap(({ title, file }) => [title, file ?? '']), requestOf(job.input)];
    case 'plan':
    case 'resolve':
    case 'write-step':
      return [requestOf(job.input), ...job.input.criteria.map(({ description }) => description)];
    default:
      return null;
  }
}

function requestOf({ goal, share }: AgentJob): string {
  const tasks = share?.tasks.flatMap(({ title, description }) => [title, description]) ?? [];
  return [goal, share?.header, ...tasks].filter(Boolean).join('\n');
}

function withinLengthLimit(ranked: Learning[]): Learning[] {
  let room = MAX_KNOWLEDGE_LENGTH;
  return ranked.filter(({ text }) => {
    if (text.length > room) return false;
    room -= text.length;
    return true;
  });
}

@Injectable()
export class RecallService {
  constructor(@Inject(KnowledgeRepository) private readonly store: KnowledgeRepository) {}

  /** The job, with what is known of its repository that bears on it. */
  async withKnowledge(job: Job): Promise<Job> {
    const subject = subjectOf(job);
    const hidesLaterHistory = 'confinement' in job.input && job.input.confinement.hides_later_history;
    if (subject === null || hidesLaterHistory) return job;
    const knowledge = withinLengthLimit(await this.store.ranked(repoKey(job.input.repo), subject.join('\n')));
    return { ...job, input: { ...job.input, knowledge } } as Job;
  }
}
