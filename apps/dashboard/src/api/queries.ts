import { Bearer, Repo, RunDetail, type Scope, type STEERING } from '@slipway/contracts';
import {
  QueryCache,
  QueryClient,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { z } from 'zod';
import { ask, isUnauthorized, isTransient, runPath } from './client';

export const queries: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server may be on this machine, so the browser's idea of being offline says nothing.
      networkMode: 'always',
      retry: (failures, error) => failures < 1 && isTransient(error),
      refetchInterval: ({ state }) => (isTransient(state.error) ? 3000 : false),
    },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => {
      if (queryKey[0] !== 'whoami') noticeSignOut(error);
    },
  }),
});

/** Brings up the sign-in page if the error says that the token no longer counts. */
export function noticeSignOut(error: Error): void {
  if (isUnauthorized(error)) void queries.invalidateQueries({ queryKey: ['whoami'] });
}

export function useBearer(): UseQueryResult<Bearer> {
  return useQuery({
    queryKey: ['whoami'],
    queryFn: () => ask(Bearer, 'whoami'),
    staleTime: Infinity,
    retryOnMount: false,
  });
}

/** Only to spare a person a refusal: the server decides. */
export function useMay(scope: Scope): boolean {
  const scopes = useBearer().data?.scopes ?? [];
  return scopes.includes(scope) || scopes.includes('admin');
}

export function useRun(id: string): UseQueryResult<RunDetail> {
  return useQuery({ queryKey: ['run', id], queryFn: () => ask(RunDetail, runPath(id)) });
}

type Command = keyof typeof STEERING;
export type Order = { [Name in Command]: { command: Name; body: z.input<(typeof STEERING)[Name]> } }[Command];

export function useSteering(id: string): UseMutationResult<RunDetail, Error, Order> {
  return useMutation({
    mutationFn: ({ command, body }: Order) => ask(RunDetail, `${runPath(id)}/${command}`, { body }),
    // A refusal often means that the run has moved on.
    onSettled: () => queries.invalidateQueries({ queryKey: ['run'] }),
  });
}

export function useRepositories(): UseQueryResult<Repo[]> {
  return useQuery({ queryKey: ['repositories'], queryFn: () => ask(Repo.array(), 'repositories') });
}
