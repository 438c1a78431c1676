import { Bearer, Session } from '@slipway/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';
import { ask, isUnauthorized, runPath } from '../api/client';
import { queries } from '../api/queries';
import { setToken } from '../api/token';
import { Title } from '../parts/blocks';
import { Field, Form } from '../parts/forms';
import { Failure, Loading } from '../parts/states';

async function signIn(token: string): Promise<void> {
  const bearer = await ask(Bearer, 'whoami', { token }).catch((error: unknown) => {
    throw isUnauthorized(error)
      ? new Error('This server did not issue that token, or it has expired or been revoked.')
      : error;
  });
  queries.setQueryData(['whoami'], bearer);
  setToken(token);
}

export function SignIn({ reason = null, onDone }: { reason?: Error | null; onDone?: () => void }): ReactNode {
  const signingIn = useMutation({ mutationFn: signIn, onSuccess: onDone });
  return (
    <div className="card sign-in">
      <Title>Sign in</Title>
      <Failure error={signingIn.error ?? reason} />
      <p>
        Run <code>slipway open</code> in a terminal for a link that signs you in. Or paste a token from the server's
        operator.
      </p>
      <Form onSubmit={({ text }) => signingIn.mutate(text('token')?.trim() ?? '')}>
        <Field label="Token" hint="It stays in this browser until you sign out.">
          {(control) => (
            <input {...control} name="token" type="password" required pattern="\s*[!-~]+\s*" autoComplete="off" />
          )}
        </Field>
        <button className="primary" disabled={signingIn.isPending}>
          Sign in
        </button>
      </Form>
    </div>
  );
}

export function OneTimeLink({ code, run }: { code: string; run: string | null }): ReactNode {
  const navigate = useNavigate();
  // Replacing the address takes the code out of the history.
  const goOn = (): void => void navigate(run ? `/${runPath(run)}` : '/', { replace: true });
  const { mutate, error } = useMutation({
    mutationFn: async () => signIn((await ask(Session, 'sessions', { body: { code }, token: null })).token),
    onSuccess: goOn,
  });
  useEffect(() => mutate(), [mutate]);
  return error ? <SignIn reason={error} onDone={goOn} /> : <Loading />;
}
