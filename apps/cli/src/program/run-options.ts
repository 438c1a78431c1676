import { AGENT_PROGRAMS, needsCommand, orList } from '@slipway/contracts';
import { Option } from 'commander';
import { choice, nonEmpty, repeatable } from './helpers';

/** `command` and `acp` are left out, because they also need a program from the configuration. */
const READY_AGENTS = AGENT_PROGRAMS.filter((program) => !needsCommand(program));

/** The options of each command that starts a run. */
export function runOptions(): Option[] {
  return [
    new Option(
      '--repo <path|url>',
      'the repository (default: the current one); repeat it for a change in several',
    ).argParser(repeatable),
    new Option('--base <ref>', 'start from this branch, tag or commit').argParser(nonEmpty),
    new Option('--branch <name>', 'deliver on this branch').argParser(nonEmpty),
    choice('--mode <mode>', 'full: a new branch and a pull request; lite: the current branch', ['full', 'lite']),
    new Option('--push', 'push the branch even when there is no pull request'),
    new Option('--draft', 'open the pull request as a draft'),
    new Option('--worktree', 'also leave a local worktree of the branch'),
    new Option('--follow', 'stay with the pull request: revise it for failed checks, comments and conflicts'),
    new Option(
      '--workflow <name|file>',
      'code (the default), feature, document, scout, plan, review, or a workflow file',
    ).argParser(nonEmpty),
    choice('--as <kind>', 'how to read the input', ['plan', 'instruction']),
    new Option('--setup <command>', 'installs what the tests need').argParser(nonEmpty),
    new Option('--verify <command>', 'runs the tests').argParser(nonEmpty),
    new Option('--tolerate-failing', 'deliver though tests fail, if each of them fails at the base too'),
    new Option('--agent <name>', `the agent for every role: ${orList(READY_AGENTS)}`).argParser(nonEmpty),
    new Option('--model <name>', 'the model for every role').argParser(nonEmpty),
    new Option('--approve-plan', 'wait for your approval of the plan'),
    new Option('--autonomous', "take each question's default answer"),
    new Option('--skip-gates', 'skip plan approval; tests and review are never skipped'),
    new Option('-y, --yes', 'both --autonomous and --skip-gates'),
    new Option('--fresh', 'start a new run even if this input has one'),
    new Option('--detach', 'return once the run is recorded'),
  ];
}
