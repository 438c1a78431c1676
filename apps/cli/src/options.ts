/** The options that go with any command. */
export interface GlobalOptions {
  config?: string;
  json?: boolean;
}

export interface EvalFlags extends Pick<
  RunFlags,
  'config' | 'json' | 'base' | 'workflow' | 'setup' | 'verify' | 'tolerateFailing' | 'agent' | 'model' | 'fresh'
> {
  repo?: string;
  commits?: number;
  tasks?: string;
  limit?: number;
  parallel: number;
  budget?: number;
  predictions?: string;
}

export interface RunFlags extends GlobalOptions {
  repo?: string[];
  base?: string;
  branch?: string;
  mode?: 'full' | 'lite';
  push?: boolean;
  draft?: boolean;
  worktree?: boolean;
  follow?: boolean;
  workflow?: string;
  as?: 'plan' | 'instruction';
  setup?: string;
  verify?: string;
  tolerateFailing?: boolean;
  agent?: string;
  model?: string;
  approvePlan?: boolean;
  autonomous?: boolean;
  skipGates?: boolean;
  yes?: boolean;
  fresh?: boolean;
  detach?: boolean;
}
