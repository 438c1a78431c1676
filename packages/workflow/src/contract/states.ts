import { FOLDER_STATES, type FolderState } from '@slipway/contracts';

/** Whether `state` is `first`, or comes after it. */
export function isFrom(state: FolderState, first: FolderState): boolean {
  return FOLDER_STATES.indexOf(state) >= FOLDER_STATES.indexOf(first);
}
