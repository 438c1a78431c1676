import { randomUUID } from 'node:crypto';
import { JobFailed, orElse, Usage } from '@slipway/contracts';
import * as z from 'zod';
import { findEnvelope } from '../find-envelope';
import { filesOf, filesOfProgram, requireProgram } from './program-files';
import { runProgram, unanswered } from './run-program';
import type { Session, SessionOptions } from './types';

const ReportedUsage = z.object({ tokens: orElse(Usage.shape.tokens, 0), usd: orElse(Usage.shape.usd, 0) });

const FILE_FAULT =
  /EROFS|ENOENT|read-only file system|no such file|cannot find module|ModuleNotFound|directory nonexistent/i;
const SANDBOX_HINT =
  'The sandbox may be the cause: there an agent writes only to its workspace and HOME, and sees your home and /tmp only through `mounts` (`sandbox: off` lifts both).';

/** Any program that reads one JSON request from stdin and prints its envelope. */
export async function open(options: SessionOptions): Promise<Session> {
  const [name, ...args] = options.spec.command ?? [];
  if (!name) throw new JobFailed('needs_person', 'An agent with "use: command" names no program; give it a "command".');
  const program = await requireProgram(name, options.env, 'correct "command" in the configuration');
  const readable = [...filesOfProgram(program), ...args.flatMap((arg) => filesOf(arg.replace(/^--[\w-]+=/, '')))];
  const session = randomUUID();
  let started = false;

  return {
    get started() {
      return started;
    },
    async send({ number, message, violations, timeoutMs }) {
      const request = { ...options.fields, session, turn: number, system: options.system, prompt: message, violations };
      const result = await runProgram(options, {
        command: [program, ...args],
        stdin: JSON.stringify(request),
        timeoutMs,
        readable,
      });
      started = true;
      if (result.stderr.trim() !== '') options.onLog(result.stderr);
      const found = findEnvelope(result.stdout, ['status']);
      const usage = ReportedUsage.safeParse(found.type === 'found' ? found.value.usage : null);
      if (usage.success) options.onUsage(usage.data);
      if (result.ending === 'exited' && result.exitCode === 0) return { type: 'answered', text: result.stdout };
      const ending = unanswered(name, result);
      const fenced = ending.type === 'crashed' && options.sandbox.confined && FILE_FAULT.test(result.stderr);
      return fenced ? { ...ending, message: `${SANDBOX_HINT} ${ending.message}` } : ending;
    },
  };
}
