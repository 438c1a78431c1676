import * as z from 'zod';

/** How Prisma passes on what its driver reported. */
const DriverError = z.object({
  meta: z.object({
    driverAdapterError: z.object({
      cause: z.object({
        kind: z.string(),
        originalCode: z.string().optional(),
        constraint: z.object({ index: z.string().optional() }).optional(),
      }),
    }),
  }),
});

/** Prisma keeps only the code of a system error that its driver does not know, such as EHOSTUNREACH or EAI_AGAIN. */
const SocketError = z.object({
  code: z
    .string()
    .regex(/^E[A-Z_]+$/)
    .refine((code) => !code.startsWith('ERR_')),
});

const UNREACHABLE_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TlsConnectionError'];

/**
 * The SQLSTATEs of a server that serves nobody: a failed connection (08, which PgBouncer uses too) or login (28, 3D), a
 * lack of disk, memory or connections (53), a shutdown (57P), failed I/O (58), and a standby that is read-only (25006).
 */
const OUTAGE_CODES = /^(08|28|3D|53|57P|58|25006)/;

/**
 * `pg` gives these failures no code, and Prisma passes them on as they are. A query that timed out is not among them,
 * since one locked row can cause that. If the server is frozen, the job sweep finds out.
 */
const LOST_CONNECTION = /Connection terminated|timeout exceeded when trying to connect|not queryable/;

function driverErrorOf(error: unknown): z.infer<typeof DriverError>['meta']['driverAdapterError']['cause'] | undefined {
  return DriverError.safeParse(error).data?.meta.driverAdapterError.cause;
}

/** Whether PostgreSQL as a whole could not be used, as opposed to refusing one statement. */
export function isDatabaseOutage(error: unknown): boolean {
  const cause = driverErrorOf(error);
  if (cause) return UNREACHABLE_KINDS.includes(cause.kind) || OUTAGE_CODES.test(cause.originalCode ?? '');
  return SocketError.safeParse(error).success || (error instanceof Error && LOST_CONNECTION.test(error.message));
}

export function violatesConstraint(error: unknown, name: string): boolean {
  return driverErrorOf(error)?.constraint?.index === name;
}
