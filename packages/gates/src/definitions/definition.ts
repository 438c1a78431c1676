/** How to find, in a file of some kind, what it says about one command or tool. */
export interface Format {
  /** One line for each setting. They are the same whatever the file's comments and layout. */
  settings(text: string, file: string): string[] | Promise<string[]>;
  /** `text` with these settings as `old` has them. Without it, or if it gives null, the whole of `old` will do. */
  restore?(text: string, old: string): string | null;
}

/** A part of a file that decides what a command does. */
export interface Definition {
  file: string;
  /** The subject of a sentence about it, such as `The script "lint"`. */
  what: string;
  /** A command runs it, as it does a script. Otherwise it is a tool's configuration. */
  isRun: boolean;
  format: Format;
  /** Whether the edit leaves the command as strict as it was. */
  isHarmless?(before: readonly string[], after: readonly string[]): boolean;
}

export type ReadFile = (path: string) => Promise<string | null>;
