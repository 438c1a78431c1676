// What each scope allows, beyond the route: a request's body can ask for more than its route does.
import type { Bearer, RunOptions, Scope, Workflow } from '@slipway/contracts';
import { Forbidden } from '../common/errors';

type Holder = Pick<Bearer, 'name' | 'scopes'>;

/** Whoever has the server's own token, which is in no table. */
export const OPERATOR: Bearer = { id: 'operator', name: 'operator', scopes: ['admin'], expires_at: null };

/** The choices, of any question, that pass judgment on a plan or narrow what is delivered. */
const APPROVING_CHOICES = ['approve', 'reject', 'deliver'];

/** `admin` holds every scope, and every scope holds `read`. */
export function holds({ scopes }: Holder, scope: Scope): boolean {
  return scopes.includes(scope) || scopes.includes('admin') || (scope === 'read' && scopes.length > 0);
}

/** Throws Forbidden unless the token holds one of the scopes. `what` begins the sentence that says so. */
export function demand(bearer: Holder, scopes: readonly Scope[], what: string): void {
  if (scopes.some((scope) => holds(bearer, scope))) return;
  const has = `the token ${bearer.name} has only ${bearer.scopes.join(', ')}`;
  throw new Forbidden(
    `${what} needs the scope ${scopes.join(' or ')}, and ${has}; ask the server's operator for another.`,
  );
}

export function demandForAnswer(bearer: Holder, typed: string): void {
  const choice = typed.trim().toLowerCase();
  if (APPROVING_CHOICES.includes(choice)) demand(bearer, ['approve'], `The answer "${choice}"`);
  else demand(bearer, ['run'], 'This answer');
}

/** A configuration file names programs to run, and the risk that needs no person. */
export function demandForConfigFile(bearer: Holder, file: string | undefined): void {
  if (file !== undefined) demand(bearer, ['admin'], 'Naming a configuration file');
}

/**
 * The options with which this token may start a run. Where its own request has no approval to skip, `skip_gates` is dropped:
 * the request may join a run for which someone else asked for one.
 */
export function permittedOptions(bearer: Holder, options: RunOptions, workflow: Workflow): RunOptions {
  if (!options.skip_gates || holds(bearer, 'approve')) return options;
  if (options.approve_plan || (workflow.steps.includes('approve') && !workflow.contract))
    demand(bearer, ['approve'], "Skipping the plan's approval, as -y and --skip-gates do,");
  return { ...options, skip_gates: false };
}
