import {
  AddKnowledge,
  CleanupRequest,
  CloudEvent,
  JOBS,
  KnowledgeChange,
  KnowledgeList,
  KnowledgePage,
  Merged,
  MergeKnowledge,
  RemoveKnowledge,
  RunDetail,
  RunPage,
  RunRequest,
  STEERING,
  StoredTrace,
  Submission,
  SyncState,
  TransferKnowledge,
  Transferred,
} from '@slipway/contracts';
import { z } from 'zod';
import { FeedQuery, KnowledgeQuery, LogsQuery, RecordsQuery, RunsQuery, SyncQuery } from './queries';

export interface Operation {
  /** The method, and the path under /api/v1. */
  route: `${'get' | 'post'} /${string}`;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** A schema for JSON, or else the media type. */
  answer: z.ZodType | string;
  /** Whether it answers 201 when it makes something. */
  creates?: boolean;
  /** Whether it is also offered as server-sent events. */
  streams?: boolean;
}

const STEERING_SUMMARIES: Record<keyof typeof STEERING, string> = {
  pause: 'Stop a run so that it can be resumed',
  cancel: 'End a run',
  answer: 'Answer the question that a run waits on',
  approve: "Approve a run's plan",
  reject: "Send a run's plan back with a reason",
  resume: 'Go on after a stop',
};

const KNOWLEDGE: Operation[] = [
  { route: 'get /knowledge', summary: 'What was learned about a repository', query: KnowledgeQuery, answer: KnowledgeList },
  { route: 'post /knowledge', summary: 'Add a learning', body: AddKnowledge, answer: KnowledgeChange },
  { route: 'post /knowledge/remove', summary: 'Remove a learning for good', body: RemoveKnowledge, answer: KnowledgeChange },
  { route: 'get /knowledge/records', summary: 'All learnings and removals', query: RecordsQuery, answer: KnowledgePage },
  { route: 'post /knowledge/records', summary: "Merge another server's records", body: MergeKnowledge, answer: Merged },
  { route: 'post /knowledge/push', summary: 'Send to the configured server', body: TransferKnowledge, answer: Transferred },
  { route: 'post /knowledge/pull', summary: 'Fetch from the configured server', body: TransferKnowledge, answer: Transferred },
  { route: 'get /knowledge/sync', summary: 'How the last sync went', query: SyncQuery, answer: SyncState },
];

export function operations(): Operation[] {
  const events = { query: FeedQuery, answer: z.array(CloudEvent.extend({ position: z.string() })), streams: true };
  return [
    {
      route: 'post /runs',
      summary: 'Start, join or resume the run for an input',
      body: RunRequest,
      answer: Submission,
      creates: true,
    },
    { route: 'get /runs', summary: 'List runs, newest first', query: RunsQuery, answer: RunPage },
    { route: 'get /runs/{id}', summary: 'Show a run', answer: RunDetail },
    ...(Object.keys(STEERING) as (keyof typeof STEERING)[]).map((command): Operation => {
      return {
        route: `post /runs/{id}/${command}`,
        summary: STEERING_SUMMARIES[command],
        body: STEERING[command],
        answer: RunDetail,
      };
    }),
    {
      route: 'post /runs/{id}/cleanup',
      summary: 'Remove what a run delivered',
      body: CleanupRequest,
      answer: JOBS.cleanup.output,
    },
    { route: 'get /runs/{id}/events', summary: "A run's events, after a `sequence`", ...events },
    {
      route: 'get /runs/{id}/events/{sequence}/data',
      summary: "An event's data, as its `dataref` names it",
      answer: z.unknown(),
    },
    {
      route: 'get /runs/{id}/logs',
      summary: "A run's log lines and tool calls, after a `position`",
      query: LogsQuery,
      answer: z.array(StoredTrace),
      streams: true,
    },
    { route: 'get /runs/{id}/diff', summary: "A run's work as a unified diff", answer: 'text/plain' },
    { route: 'get /runs/{id}/bundle', summary: "A run's work as a git bundle on its base", answer: 'application/octet-stream' },
    { route: 'get /events', summary: 'The events of all runs, after a `position`', ...events },
    ...KNOWLEDGE,
    { route: 'get /activity', summary: 'Whether any run is working or any job is open', answer: z.object({ busy: z.boolean() }) },
    { route: 'get /openapi.json', summary: 'This document', answer: z.looseObject({}) },
  ];
}
