import {
  AddKnowledge,
  Bearer,
  CleanupRequest,
  CloudEvent,
  Fleet,
  IssuedToken,
  JOBS,
  KnowledgeChange,
  KnowledgeList,
  KnowledgePage,
  KnownRepo,
  Merged,
  MergeKnowledge,
  RemoveKnowledge,
  Repo,
  RunDetail,
  RunPage,
  RunRequest,
  type Scope,
  Session,
  SessionRequest,
  SignInCode,
  STEERING,
  StoredTrace,
  Submission,
  SyncState,
  TokenInfo,
  TokenRequest,
  TransferKnowledge,
  Transferred,
  WebhookBacklog,
} from '@slipway/contracts';
import * as z from 'zod';
import { FeedQuery, KnowledgeQuery, LogsQuery, NoFields, RecordsQuery, RunsQuery, SyncQuery } from '../common/queries';

export interface Operation {
  /** The method, and the path under /api/v1. */
  route: `${'get' | 'post'} /${string}`;
  /** A token needs one of these; with none, no token is needed. What the body asks for may need more. */
  scopes: readonly Scope[];
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** A schema for JSON, or else the media type. */
  answer: z.ZodType | string;
  /** Whether it answers 201 when it makes something. */
  creates?: boolean;
  /** Whether it is also offered as server-sent events: each new item of a `feed`, or the whole of a `view` when it changes. */
  streams?: 'feed' | 'view';
}

const STEERING_SUMMARIES: Record<keyof typeof STEERING, string> = {
  pause: 'Stop a run so that it can be resumed',
  cancel: 'End a run',
  answer: 'Answer the question that a run waits on',
  approve: "Approve a run's plan",
  reject: "Send a run's plan back with a reason",
  resume: 'Go on after a stop',
};

const STEERING_SCOPES: Record<keyof typeof STEERING, Scope[]> = {
  pause: ['run'],
  cancel: ['run'],
  answer: ['run', 'approve'],
  approve: ['approve'],
  reject: ['approve'],
  resume: ['run', 'approve'],
};

const ACCESS: Operation[] = [
  { route: 'get /whoami', scopes: ['read'], summary: "The request's own token", answer: Bearer },
  {
    route: 'post /tokens',
    scopes: ['admin'],
    summary: 'Issue a token',
    body: TokenRequest,
    answer: IssuedToken,
    creates: true,
  },
  { route: 'get /tokens', scopes: ['admin'], summary: 'List the tokens that are valid', answer: z.array(TokenInfo) },
  {
    route: 'post /tokens/{id}/revoke',
    scopes: ['admin'],
    summary: 'Revoke a token, by its id or its name',
    answer: TokenInfo,
  },
  {
    route: 'post /sessions/codes',
    scopes: ['read'],
    summary: 'Issue a one-time code that signs a browser in',
    body: NoFields,
    answer: SignInCode,
    creates: true,
  },
  {
    route: 'post /sessions',
    scopes: [],
    summary: "Exchange a code for a session's token",
    body: SessionRequest,
    answer: Session,
    creates: true,
  },
  {
    route: 'post /sessions/end',
    scopes: ['read'],
    summary: "End the request's own session",
    body: NoFields,
    answer: z.object({}),
  },
];

const KNOWLEDGE: Operation[] = [
  {
    route: 'get /knowledge',
    scopes: ['read'],
    summary: 'What was learned about a repository',
    query: KnowledgeQuery,
    answer: KnowledgeList,
  },
  {
    route: 'get /knowledge/repositories',
    scopes: ['read'],
    summary: 'The repositories that have learnings',
    answer: z.array(KnownRepo),
  },
  { route: 'post /knowledge', scopes: ['run'], summary: 'Add a learning', body: AddKnowledge, answer: KnowledgeChange },
  {
    route: 'post /knowledge/remove',
    scopes: ['run'],
    summary: 'Remove a learning for good',
    body: RemoveKnowledge,
    answer: KnowledgeChange,
  },
  {
    route: 'get /knowledge/records',
    scopes: ['read'],
    summary: 'All learnings and removals',
    query: RecordsQuery,
    answer: KnowledgePage,
  },
  {
    route: 'post /knowledge/records',
    scopes: ['run'],
    summary: "Merge another server's records",
    body: MergeKnowledge,
    answer: Merged,
  },
  {
    route: 'post /knowledge/push',
    scopes: ['run'],
    summary: 'Send to the configured server',
    body: TransferKnowledge,
    answer: Transferred,
  },
  {
    route: 'post /knowledge/pull',
    scopes: ['run'],
    summary: 'Fetch from the configured server',
    body: TransferKnowledge,
    answer: Transferred,
  },
  {
    route: 'get /knowledge/sync',
    scopes: ['read'],
    summary: 'How the last sync went',
    query: SyncQuery,
    answer: SyncState,
  },
];

/** The gate takes each route's scopes from here, and the OpenAPI document everything. */
export function operations(): Operation[] {
  const events = {
    query: FeedQuery,
    answer: z.array(CloudEvent.extend({ position: z.string() })),
    streams: 'feed' as const,
  };
  return [
    {
      route: 'post /runs',
      scopes: ['run'],
      summary: 'Start, join or resume the run for an input',
      body: RunRequest,
      answer: Submission,
      creates: true,
    },
    { route: 'get /runs', scopes: ['read'], summary: 'List runs', query: RunsQuery, answer: RunPage, streams: 'view' },
    {
      route: 'get /repositories',
      scopes: ['read'],
      summary: 'The repositories that have had a run',
      answer: z.array(Repo),
    },
    {
      route: 'get /workflows',
      scopes: ['read'],
      summary: 'The built-in workflows, as workflow.schema.json describes them',
      answer: z.array(z.looseObject({ name: z.string() })),
    },
    { route: 'get /runs/{id}', scopes: ['read'], summary: 'Show a run', answer: RunDetail },
    ...(Object.keys(STEERING) as (keyof typeof STEERING)[]).map((command): Operation => {
      return {
        route: `post /runs/{id}/${command}`,
        scopes: STEERING_SCOPES[command],
        summary: STEERING_SUMMARIES[command],
        body: STEERING[command],
        answer: RunDetail,
      };
    }),
    {
      route: 'post /runs/{id}/cleanup',
      scopes: ['run'],
      summary: 'Remove what a run delivered',
      body: CleanupRequest,
      answer: JOBS.cleanup.output,
    },
    { route: 'get /runs/{id}/events', scopes: ['read'], summary: "A run's events, after a `sequence`", ...events },
    {
      route: 'get /runs/{id}/events/{sequence}/data',
      scopes: ['read'],
      summary: "An event's data, as its `dataref` names it",
      answer: z.unknown(),
    },
    {
      route: 'get /runs/{id}/logs',
      scopes: ['read'],
      summary: "A run's log lines and tool calls, after a `position`",
      query: LogsQuery,
      answer: z.array(StoredTrace),
      streams: 'feed',
    },
    {
      route: 'get /runs/{id}/logs/{position}',
      scopes: ['read'],
      summary: 'One log record, with its detail',
      answer: StoredTrace,
    },
    { route: 'get /runs/{id}/diff', scopes: ['read'], summary: "A run's work as a unified diff", answer: 'text/plain' },
    {
      route: 'get /runs/{id}/bundle',
      scopes: ['read'],
      summary: "A run's work as a git bundle on its base",
      answer: 'application/octet-stream',
    },
    { route: 'get /events', scopes: ['read'], summary: 'The events of all runs, after a `position`', ...events },
    ...KNOWLEDGE,
    ...ACCESS,
    {
      route: 'get /workers',
      scopes: ['read'],
      summary: 'The workers, their jobs, and the load on each queue',
      answer: Fleet,
    },
    {
      route: 'get /webhooks',
      scopes: ['admin'],
      summary: 'The endpoints that are owed events',
      answer: z.array(WebhookBacklog),
    },
    {
      route: 'get /asyncapi.json',
      scopes: ['read'],
      summary: 'The description of the events',
      answer: z.looseObject({}),
    },
    {
      route: 'get /activity',
      scopes: ['read'],
      summary: 'Whether any run is working or any job is open',
      answer: z.object({ busy: z.boolean() }),
    },
    { route: 'get /openapi.json', scopes: ['read'], summary: 'This document', answer: z.looseObject({}) },
  ];
}
