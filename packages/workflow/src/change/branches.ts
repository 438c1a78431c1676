import type { Branches, Inspection } from '@slipway/contracts';
import type { ChangeRun } from './state';

/** The branches of a workspace at the base that `inspection` found. */
export function inspectedBranches({ base_branch, default_branch, shared_with_default }: Inspection): Branches {
  return {
    ...(base_branch !== null && { base: base_branch }),
    ...(default_branch !== null &&
      shared_with_default && { default: { name: default_branch, ...shared_with_default } }),
  };
}

export function branchesOf({ inspection, target, pull_request }: ChangeRun): Branches {
  // A fork's branch may have the name of the base branch, and a workspace cannot show both under it.
  const prefix = pull_request !== null && target?.branch === target?.base_branch ? 'fork-' : '';
  return {
    ...(inspection && inspectedBranches(inspection)),
    ...(target?.base_branch && { base: target.base_branch }),
    ...(target && { current: prefix + target.branch }),
  };
}
