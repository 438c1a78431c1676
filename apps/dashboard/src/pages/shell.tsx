import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, NavLink, Outlet, useLocation, useRouteError } from 'react-router';
import { isUnauthorized, request } from '../api/client';
import { queries, useBearer } from '../api/queries';
import { setToken, useToken } from '../api/token';
import { Title } from '../parts/blocks';
import { Empty, Failure, Loading } from '../parts/states';
import { ThemeChoice } from '../parts/theme';
import { OneTimeLink, SignIn } from './sign-in';

function SignedIn(): ReactNode {
  const { data, error, refetch } = useBearer();
  // Asking now and then keeps an embedded stack up for a hidden tab, and notices a session's end.
  useEffect(() => {
    const timer = setInterval(() => void refetch(), 30_000);
    return () => clearInterval(timer);
  }, [refetch]);
  if (isUnauthorized(error)) return <SignIn reason={new Error('Your session has ended, or its token was revoked.')} />;
  if (data) return <Outlet />;
  return error ? <Failure error={error} retry={refetch} /> : <Loading />;
}

function SignOut(): ReactNode {
  const end = useMutation({
    mutationFn: () => request('sessions/end', { body: {} }),
    onSettled: () => {
      setToken(null);
      queries.clear();
    },
  });
  return (
    <button type="button" onClick={() => end.mutate()}>
      Sign out
    </button>
  );
}

export function Shell(): ReactNode {
  const token = useToken();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  // The router takes the "#code=…" of a one-time link for a path.
  const link = new URLSearchParams(pathname.slice(1));
  const code = link.get('code');

  // A new page starts at its top, for the eye and the keyboard. A run's tabs are one page.
  const page = pathname.split('/', 3).join('/');
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page]);

  return (
    <>
      <header className="top">
        <button type="button" className="skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <Link to="/" className="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M2 12l20 7v3H2zM7 3l15 5-4 6-12-4z" />
          </svg>
          Slipway
        </Link>
        {token !== null && (
          <nav aria-label="Pages">
            <NavLink to="/" className={({ isActive }) => (isActive || page.startsWith('/runs/') ? 'active' : '')}>
              Runs
            </NavLink>
            <NavLink to="/workers">Workers</NavLink>
            <NavLink to="/knowledge">Knowledge</NavLink>
          </nav>
        )}
        <div className="buttons">
          <ThemeChoice />
          {token !== null && <SignOut />}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {code !== null ? (
          <OneTimeLink key={code} code={code} run={link.get('run')} />
        ) : token === null ? (
          <SignIn />
        ) : (
          <SignedIn key={token} />
        )}
      </main>
    </>
  );
}

export function NoSuchPage(): ReactNode {
  return (
    <>
      <Title>No such page</Title>
      <Empty title="Nothing is at this address">
        <Link to="/">Go to the runs</Link>
      </Empty>
    </>
  );
}

export function Broken(): ReactNode {
  const error = useRouteError();
  return (
    <>
      <Title>This page failed</Title>
      <Failure error={new Error(`Your runs are not affected. ${String(error)}`)} retry={() => location.reload()} />
    </>
  );
}
