// What each scope allows, beyond the route: a request's body can ask for more than its route does.
import type { Bearer, RunOptions, Scope, Workflow } from '@slipway/contracts';
import { Forbidden } from '../common/errors';

type Holder = Pick<Bearer, 'name' | 'scopes'>;

/** Whoever has the server's own token, which is in no table. */
export const OPERATOR: Bearer = { id: 'operator', name: 'operator', scopes: ['admin'], expires_at: null };

/** The answers, to any question, that approve or reject a plan or that narrow what is delivered. */
const APPROVING_CHOICES = ['approve', 'reject', 'deliver'];

/** `admin` holds every scope, and every scope holds `read`. */
export function hasScope({ scopes }: Holder, scope: Scope): boolean {
  return scopes.includes(scope) || scopes.includes('admin') || (scope === 'read' && scopes.length > 0);
}

/** Throws Forbidden unless the token holds one of the scopes. `what` begins the sentence that says so. */
export function requireScope(bearer: Holder, scopes: readonly Scope[], what: string): void {
  if (scopes.some((scope) => hasScope(bearer, scope))) return;
  const has = `the token ${bearer.name} has only ${bearer.scopes.join(', ')}`;
  throw new Forbidden(
    `${what} needs the scope ${scopes.join(' or ')}, and ${has}; ask the server's operator for another.`,
  );
}

export function requireScopeForAnswer(bearer: Holder, typed: string): void {
  const choice = typed.trim().toLowerCase();
  if (APPROVING_CHOICES.includes(choice)) requireScope(bearer, ['approve'], `The answer "${choice}"`);
  else requireScope(bearer, ['run'], 'This answer');
}

/** Only an admin may name one: a configuration file says which programs run, and how much risk needs no approval. */
export function requireScopeForConfigFile(bearer: Holder, file: string | undefined): void {
  if (file !== undefined) requireScope(bearer, ['admin'], 'Naming a configuration file');
}

/**
 * The options with which this token may start a run. If its own request has no approval to skip, `skip_gates` is
 * dropped, since the request may join an existing run for which someone else asked for an approval.
 */
export function permittedOptions(bearer: Holder, options: RunOptions, workflow: Workflow): RunOptions {
  if (!options.skip_gates || hasScope(bearer, 'approve')) return options;
  if (options.approve_plan || (workflow.steps.includes('approve') && !workflow.contract))
    requireScope(bearer, ['approve'], "Skipping the plan's approval, as -y and --skip-gates do,");
  return { ...options, skip_gates: false };
}
