import { randomInt } from 'node:crypto';
import { execa } from 'execa';

/** The shell gives 126 for a file that it may not execute, but callers expect 127 for every failure to start. */
export const EXEC_SCRIPT = `trap 'exit 127' EXIT; exec "$@"`;

// Marks a command and all its descendants, so that the reaper can find them. A process can leave its group, lose its
// parent and clear its environment, but it keeps its resource limits. Linux has long ignored the limit on file locks
// (-w in dash, -x in bash), so that limit carries the mark. Other systems use the variable.
const MARK_SCRIPT = `{ ulimit -S -w "$1" || ulimit -S -x "$1"; } 2>/dev/null
export SLIPWAY_CALL="$1"; shift; ${EXEC_SCRIPT}`;

// Kills the command's process group and every marked process. The second `read` returns when the reaper's stdin closes,
// which also happens if the worker is killed. The search repeats until it finds nothing new, because a process may fork
// between being found and being killed.
const REAP_SCRIPT = `
mark=$1
marked() {
  if [ -d /proc/self ]; then
    grep -lsF -e " $mark " -e "SLIPWAY_CALL=$mark" /proc/[0-9]*/limits /proc/[0-9]*/environ
  else
    ps -axwwE -o pid= -o command= | awk -v mark="$mark" 'index($0, "SLIPWAY_CALL=" mark) { print $1 }'
  fi
}
read -r group && read -r _
[ -z "$group" ] || kill -9 "-$group"
ended=' '
while :; do
  before=$ended
  for found in $(marked); do
    pid=\${found#/proc/}; pid=\${pid%/*}
    case $ended in *" $pid "*) ;; *) kill -9 "$pid"; ended="$ended$pid " ;; esac
  done
  [ "$ended" != "$before" ] || break
done`;

/** A small process that ends everything that one command started, when asked to or when this process dies. */
export interface Reaper {
  /** The arguments for /bin/sh that run `command` with the mark that all its descendants inherit. */
  marked(command: readonly string[]): string[];
  watchGroup(leader: number): void;
  reap(): Promise<void>;
}

export function startReaper(): Reaper {
  const digits = (): number => randomInt(100_000_000, 900_000_000);
  const mark = `${digits()}${digits()}`;
  const reaper = execa('/bin/sh', ['-c', REAP_SCRIPT, 'slipway-reaper', mark], {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    extendEnv: false,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    reject: false,
  });
  return {
    marked: (command) => ['-c', MARK_SCRIPT, 'slipway', mark, ...command],
    watchGroup: (leader) => void reaper.stdin.write(`${leader}\n`),
    async reap() {
      reaper.stdin.end();
      await reaper;
    },
  };
}
