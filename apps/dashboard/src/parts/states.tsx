// What stands in for content that is empty, on its way, or not to be had.
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="empty loading" role="status">
      Loading…
    </p>
  );
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="notice bad" role="alert">
      <span className="prose">{error.message}</span>
      {retry && (
        <button type="button" onClick={() => void retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Reconnecting({ lost }: { lost: boolean }): ReactNode {
  return (
    <div role="status" className="reconnecting">
      {lost && (
        <p className="notice warning">
          Connection lost, so this may be out of date. Trying again; nothing will be missed.
        </p>
      )}
    </div>
  );
}

/** What was loaded before stays in view under a later error. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  return (
    <>
      <Failure error={query.error} retry={query.refetch} />
      {query.data !== undefined ? children(query.data) : !query.error && <Loading />}
    </>
  );
}
