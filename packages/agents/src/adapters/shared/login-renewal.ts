// A refresh token works once, so jobs must not each refresh a copy of the login. The program renews the user's own
// file, one process at a time, and a job gets only the access token.
import { spawn } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { withLock } from '@slipway/programs';
import { allowedVariables, listedVariables } from '@slipway/sandbox';
import type { AgentSessionOptions, TurnOutcome } from '../types';
import { type Credentials, type Login, readUsersLogin, replaceUsersLogin, withCopy, withLogin } from './login';
import { askAgain } from './run-program';

/** Claude Code and Codex renew a token when it has this long left. */
const RENEWAL_MARGIN_MS = 5 * 60_000;
const RENEWAL_TIMEOUT_MS = 60_000;
const REFUSAL = /\b401\b|could not be refreshed|token (has been )?revoked/i;

/** Runs one turn, and masks these secrets in its output. */
type Run = (secrets: readonly string[]) => Promise<TurnOutcome>;

/** Lends the user's login, if there is one, to each turn of one agent session. */
export class LoginLender {
  /** An endpoint that refuses a token just renewed would refuse the next one too. */
  private renewedAfterRefusal = false;

  constructor(
    private readonly program: string,
    private readonly login: Login | null,
    private readonly options: AgentSessionOptions,
  ) {}

  async lend(run: Run): Promise<TurnOutcome> {
    const { login, options } = this;
    if (login === null) return run([]);
    const lent = await this.renewIfDue(login, null);
    // An older program renews only in the course of a turn, and needs the whole login for that.
    if (!lent?.renewable || expiresWithin(lent, 0)) return withLogin(login, options.dir, run);

    const copy = JSON.stringify(lent.renewable.withoutRefreshToken);
    const outcome = await withCopy(join(options.dir, login.format.file), copy, () => run(lent.secrets));
    if (!isRefusal(outcome)) {
      this.renewedAfterRefusal = false;
      return outcome;
    }

    const latest = await this.renewIfDue(login, this.renewedAfterRefusal ? null : lent);
    this.renewedAfterRefusal = true;
    if (latest === null || latest.text === lent.text) return outcome;
    return askAgain('The access token of the sign-in ended during the turn.');
  }

  /** Renews the user's login if its token is about to expire or is that of `refused`, and gives it as it is then. */
  private async renewIfDue(login: Login, refused: Credentials | null): Promise<Credentials | null> {
    const isDue = (current: Credentials): boolean =>
      expiresWithin(current, RENEWAL_MARGIN_MS) || current.secrets[0] === refused?.secrets[0];
    const before = await readUsersLogin(login);
    if (before === null || !isDue(before) || !(await isWritable(dirname(login.path)))) return before;
    return withLock(`${login.path}.slipway-lock`, async () => {
      const current = await readUsersLogin(login);
      if (current === null || !isDue(current)) return current;
      // The program goes by the date alone, and a provider can withdraw a token before it.
      if (current.renewable && !expiresWithin(current, RENEWAL_MARGIN_MS))
        await replaceUsersLogin(login, current, JSON.stringify(current.renewable.asExpired));
      await runRenewal(this.program, login, this.options);
      return readUsersLogin(login);
    });
  }
}

function expiresWithin({ renewable }: Credentials, ms: number): boolean {
  return renewable !== undefined && renewable.expiresAt <= Date.now() + ms;
}

function isRefusal(outcome: TurnOutcome): boolean {
  return outcome.type === 'model_error' && (outcome.status === 401 || REFUSAL.test(outcome.message));
}

function isWritable(path: string): Promise<boolean> {
  return access(path, constants.W_OK).then(
    () => true,
    () => false,
  );
}

/**
 * Runs outside the sandbox and the workspace, and outlives a worker that is killed or a job that is cancelled: a
 * program that is ended between using a refresh token and storing the next leaves the user signed out. Whether it
 * worked shows in the file.
 */
function runRenewal(program: string, { format, path }: Login, { env, spec }: AgentSessionOptions): Promise<void> {
  // A key would be used in place of the login.
  const passed = (spec.pass_env ?? []).filter((name) => !/_(KEY|TOKEN)$/.test(name));
  const child = spawn(program, format.renewArguments, {
    cwd: dirname(path),
    env: { ...allowedVariables(env), ...listedVariables(env, ['HOME', format.folderVariable, ...passed]) },
    detached: true,
    stdio: 'ignore',
    timeout: RENEWAL_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve) => child.once('error', () => resolve()).once('exit', () => resolve()));
}
