import { Controller } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { codeBrief, fixBrief } from '@slipway/agents';
import type { JobInput, JobOutput } from '@slipway/contracts';
import { fetchLogs, loadRuleFiles, JobEnvironment } from '@slipway/agent-jobs';
import { OnJob, type JobContext } from '@slipway/worker';
import { CommitMessages } from './commit-message';
import { resolve } from './resolve';
import { revise } from './revise';
import { runStep } from './run-step';
import { writeStep } from './write-step';
import { ChangeWriter } from './change-writer';

@Controller()
export class CoderController {
  @OnJob('code')
  code(@Payload() job: JobInput<'code'>, @Ctx() context: JobContext): Promise<JobOutput<'code'>> {
    if (job.feedback) return ChangeWriter.use(job, context, revise);
    return ChangeWriter.use(job, context, async (writer) => {
      const messages = await CommitMessages.of(writer.environment);
      const briefing = { ...(await loadRuleFiles(writer.environment)), ...messages.explained };
      const written = await writer.write(codeBrief(job, briefing));
      const { files } = job.task;
      const unlisted = written.changed_files.filter(
        (path) => !files.some((file) => path === file || path.startsWith(file.replace(/\/?$/, '/'))),
      );
      const remarks =
        files.length > 0 && unlisted.length > 0
          ? [`Task ${job.task.id} changed files outside its list: ${unlisted.join(', ')}`]
          : [];
      const message = messages.forWork(written, { type: 'feat', subject: job.task.title });
      return writer.commit({ ...written, for_review: [...written.for_review, ...remarks] }, { message });
    });
  }

  @OnJob('fix')
  fix(@Payload() job: JobInput<'fix'>, @Ctx() context: JobContext): Promise<JobOutput<'fix'>> {
    return ChangeWriter.use(job, context, async (writer) => {
      const messages = await CommitMessages.of(writer.environment);
      const briefing = { ...(await loadRuleFiles(writer.environment)), ...messages.explained };
      const written = await writer.write(fixBrief(job, { ...briefing, logs: await fetchLogs(writer.environment) }));
      const subject =
        job.findings.length === 1 && job.findings[0] ? job.findings[0].title : 'address the findings of review';
      return writer.commit(written, { message: messages.forWork(written, { type: 'fix', subject }) });
    });
  }

  @OnJob('resolve')
  resolve(@Payload() job: JobInput<'resolve'>, @Ctx() context: JobContext): Promise<JobOutput<'resolve'>> {
    return ChangeWriter.use(job, context, resolve, [job.incoming]);
  }

  @OnJob('write-step')
  writeStep(@Payload() job: JobInput<'write-step'>, @Ctx() context: JobContext): Promise<JobOutput<'write-step'>> {
    return ChangeWriter.use(job, context, writeStep);
  }

  @OnJob('run-step')
  runStep(@Payload() job: JobInput<'run-step'>, @Ctx() context: JobContext): Promise<JobOutput<'run-step'>> {
    return JobEnvironment.use(job, context, runStep);
  }
}
