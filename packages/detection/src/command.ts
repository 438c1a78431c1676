import type { Action } from './actions';
import type { Folder } from './repository';
import type { Origin } from './scripts/types';
import type { Call } from './shell/calls';

/** One call of a command line, and all that it leads to. */
export interface Command {
  line: string;
  call: Call;
  folder: Folder;
  /** The name of the script that it calls, if it calls one. */
  name: string | null;
  actions: Action[];
  /** The calls of that script. */
  parts: Command[];
  origins?: Origin[];
}

export const needsBuild = ({ actions }: Command): boolean =>
  actions.some(({ kind }) => kind === 'test' || kind === 'types');
