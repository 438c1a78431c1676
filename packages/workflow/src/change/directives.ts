// All that a change knows of a parent: the directives that the parent has given it.
import { FACTS, NO_USAGE, Terms } from '@slipway/contracts';
import * as z from 'zod';

/** Events publish them under the name `terms`. */
export type Directives = Terms;

export const ParentLink = z.object({
  id: z.string(),
  /** The child's name in its parent. */
  name: z.string(),
  of: FACTS['run.created'].shape.parent.unwrap().shape.of,
  directives: Terms,
});
type MaybeChild = { parent: z.infer<typeof ParentLink> | null };

/** A new child may inspect its repository, and do nothing more. */
export const FIRST_DIRECTIVES: Directives = {
  branch: null,
  share: null,
  providers: [],
  slot: false,
  last_look: false,
  publish: false,
  commit: true,
  siblings: [],
  budget: { usd: null, spent: NO_USAGE },
};

const UNRESTRICTED: Directives = { ...FIRST_DIRECTIVES, slot: true, publish: true };

/** A run with no parent may do everything, so the steps need not ask whether it has one. */
export function directivesOf({ parent }: MaybeChild): Directives {
  return parent?.directives ?? UNRESTRICTED;
}

/** Whether the run is one repository's part of a larger change, which is planned and published as a whole. */
export function isPartOfLargerChange({ parent }: MaybeChild): boolean {
  return parent?.of === 'repositories';
}
