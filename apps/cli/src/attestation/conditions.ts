// What a repository's CI can ask of a statement, beyond its signature.
import { count, shortSha, type Statement } from '@slipway/contracts';

export interface Conditions {
  kind?: Statement['predicate']['kind'];
  strict?: boolean;
  base: { name: string; contains: (ancestor: string) => Promise<boolean> } | undefined;
}

/** Null if the statement meets them all. */
export async function unmetCondition({ predicate }: Statement, conditions: Conditions): Promise<string | null> {
  const { kind, strict, base } = conditions;
  const subject = `The statement of run ${predicate.run.id}`;
  if (kind !== undefined && predicate.kind !== kind)
    return `${subject} is of a ${predicate.kind}, and --kind asks for a ${kind}.`;
  const exceptions = strict ? exceptionsIn(predicate) : [];
  if (exceptions.length > 0) return `${subject} has ${exceptions.join(' and ')}, which --strict refuses.`;
  if (base && !(await base.contains(predicate.base))) {
    const what = `${subject} covers a review from ${shortSha(predicate.base)}, which ${base.name} does not have here.`;
    return `${what} Fetch all of its history, or have \`slipway check\` review the whole branch.`;
  }
  return null;
}

function exceptionsIn({ replaced_commands, tolerated_failures, waivers }: Statement['predicate']): string[] {
  const amounts = {
    'replaced command': replaced_commands.length,
    'tolerated failure': tolerated_failures?.count ?? 0,
    waiver: waivers.length,
  };
  return Object.entries(amounts).flatMap(([noun, amount]) => (amount > 0 ? [count(amount, noun)] : []));
}
