import { Problem } from '@slipway/contracts';
import type { z } from 'zod';
import { currentToken } from './token';

/** `status` is 0 when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Whether asking again, unchanged, can help. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

export const isUnauthorized = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

interface RequestOptions {
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  token?: string | null;
}

/** Throws ApiError, with the server's own words, for anything but success. */
export async function request(
  path: string,
  { body, headers, signal, token = currentToken() }: RequestOptions = {},
): Promise<Response> {
  const response = await fetch(`api/v1/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...headers,
      ...(token !== null && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    cache: 'no-store',
    signal,
  }).catch(() => {
    throw new ApiError(
      0,
      'The server does not answer. If it is the embedded stack, run slipway open to start it again.',
    );
  });
  if (response.ok) return response;
  const problem = Problem.safeParse(await response.json().catch(() => null));
  throw new ApiError(response.status, problem.data?.detail ?? `The server answered with status ${response.status}.`);
}

export async function ask<Schema extends z.ZodType>(
  schema: Schema,
  path: string,
  options?: RequestOptions,
): Promise<z.output<Schema>> {
  const answer = schema.safeParse(await (await request(path, options)).json());
  if (!answer.success)
    throw new Error("This page cannot read the server's answer. Reload it to get the server's own version.");
  return answer.data;
}

export const runPath = (id: string): string => `runs/${encodeURIComponent(id)}`;
