import type { Folder } from '../repository';

/** Where the repository keeps a script: `name` is a script of package.json, a make target, or a file's path. */
export interface Origin {
  type: 'script' | 'target' | 'file';
  dir: string;
  name: string;
}

/** What a call runs in its turn. */
export interface Script {
  /** Null if the call only stands for the lines of its body, which can be run in its place. */
  name: string | null;
  bodies: { folder: Folder; text: string; origin?: Origin }[];
}

/** Null if the call is not one of this kind, or names no script that can be found. */
export type ScriptReader = (words: readonly string[], folder: Folder) => Promise<Script | null>;
