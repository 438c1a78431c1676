// Finds the line that says why a command failed. Its last line is usually a launcher's epilogue, such as the path of
// npm's log.

/** npm repeats a script's output behind its own prefix. Turbo and pnpm put the package's name before each line. */
const PREFIX = /^(npm (error|ERR!)( |$)|\[ERROR\] ?|[\w@./-]+[: ](test|build|lint|check|\w*install)[\w:-]*: )/;

/** Lines that only say that something failed, or where to read more. */
const EPILOGUE = [
  /^(A complete log of this run|command (failed|sh -c)|(code|errno|syscall|path|workspace|location|signal) \S+$)/,
  /^(Lifecycle script|Failed at the|This is probably not a problem|Node\.js v\d|info Visit|For more information)/,
  /ELIFECYCLE|ERR_PNPM_RECURSIVE_|^(error )?Command failed with exit|^Exit status \d|^(npm )?(warn|notice)\b|^WARN\b/,
  /^g?make(\[\d+\])?: (\*\*\* .*Error \d+$|Leaving directory)|^error: (subprocess-exited|metadata-generation)/,
  /^(COMPILATION ERROR|BUILD FAILED|FAILURE: Build failed|\[notice\]|at .*:\d+|\W*$)/,
  /^(\[ERROR\] Some problems were encountered|The build could not read \d|The project .* has \d+ errors?$)/,
  /^(\[WARNING\] \S.*\.java:\[|org\.apache\.maven\.lifecycle\.LifecycleExecutionException: )/,
];

/** tox goes on with its other environments after a command has failed. */
const AFTER_TOX_FAILURE = /\n[\w.-]+: exit \d+ \([\d.]+ seconds\) [^]*/;

const COMPILER_ERROR = [
  // tsc, gcc, clang, javac and mypy
  /^\S.*?(\(\d+,\d+\):|:\d+(:\d+)?(:| -)) (fatal )?error\b/,
  // Maven, Go, rustc and Kotlin
  /^\S.*\.java:\[\d+,\d+\] |^(vet: )?\S+\.go:\d+:\d+: |^error\[E\d+\]: |^e: \S+\.kts?:/,
];
const EXCEPTION =
  /^(Uncaught |Exception in thread "[^"]*" )?([a-z_][\w.]*\.)?([A-Z]\w*)?(Error|Exception)( \[\w+\])?: \S/;
const NOT_FOUND = /: (command )?not found$|^\S+: .*: No such file( or directory)?$|^\S*python[\d.]*: No module named/;
const ERROR = /^(error|fatal|panic|ERR_PNPM_\w+|Usage Error|mise ERROR)\b|^× |^\W*YN0(?!000|013|007|002|060|08)\d+: /i;
/** What a package manager says when a registry wants a login, before it fails in some other way. */
const LOGIN = /^User for \S+:(?= )|^.*(Authorization error accessing|lack of valid authentication credentials).*/;

/** Such an error has its cause on a later line. */
function withCause(lines: readonly string[], error: string): string {
  const after = lines.slice(lines.indexOf(error) + 1, lines.indexOf(error) + 30);
  const causes = after.flatMap((line, index) => {
    if (line === 'Caused by:') return after[index + 1] ?? [];
    return /^(?:cause:|Caused by:|[├╰]─▶) (.+)/.exec(line)?.[1] ?? [];
  });
  return causes.length > 0 && !causes.some((cause) => cause.length > 120)
    ? `${causes.at(-1)} (${error})`
    : (causes.at(-1) ?? error);
}

/** Python prints the exception below its traceback, at the same indentation. The last is the one that ended it. */
function pythonException(raw: readonly string[]): string | undefined {
  const start = raw.findLastIndex((line) => line.endsWith('Traceback (most recent call last):'));
  const indentation = raw[start]?.search(/\S/);
  return start < 0 ? undefined : raw.slice(start + 1).find((line) => line.search(/\S/) === indentation);
}

/** Gradle lists causes from the outermost to the innermost. */
function gradleCause(lines: readonly string[]): string | undefined {
  const start = lines.indexOf('* What went wrong:');
  if (start < 0) return undefined;
  const end = lines.indexOf('* Try:', start);
  const section = lines.slice(start + 1, end < 0 ? undefined : end);
  return section.findLast((line) => line.startsWith('> '))?.slice(2) ?? section[0];
}

/** rustfmt prints only diffs, each under an absolute path. */
function rustfmtFinding(lines: readonly string[]): string | undefined {
  const diff = /^Diff in .*\/(.+\.rs)(?::| at line )(\d+):$/;
  return lines.find((line) => diff.test(line))?.replace(diff, '$1:$2 is not formatted');
}

/** npm's own error comes first among its lines, and Maven's has its cause at the end of a long one. */
function launcherError(printed: readonly string[]): string | undefined {
  const own = printed
    .filter((line) => /^(npm (error|ERR!)|\[ERROR\])/.test(line))
    .map((line) => line.replace(PREFIX, ''));
  const code = own.map((line) => /^code (E\w+)$/.exec(line)?.[1]).find(Boolean);
  const first = own
    .find((line) => !isEpilogue(line.trim()))
    ?.replace(/ -> \[Help \d+\]$|Execution \S+ of goal \S+ failed: /g, '')
    .trim();
  if (first === undefined) return undefined;
  const refusal = /(Could not transfer artifact \S+).*((?:status(?: code)?: |Not authorized).*)/.exec(first);
  if (refusal) return `${refusal[1]}: ${refusal[2]}`;
  return code && !first.includes(code) ? `${code}: ${first}` : first;
}

const isEpilogue = (line: string): boolean => EPILOGUE.some((pattern) => pattern.test(line));

/** `output` has no terminal codes. Gives its last line if no other says more. */
export function errorLineOf(output: string): string {
  // No message is this long, and the patterns would be slow on such a line.
  const printed = output
    .replace(AFTER_TOX_FAILURE, '')
    .trimEnd()
    .split('\n')
    .map((line) => line.slice(0, 2000));
  const raw = printed.map((line) => line.replace(PREFIX, ''));
  const all = raw.map((line) => line.trim());
  const lines = all.filter((line) => !isEpilogue(line));
  const error = lines.find((line) => ERROR.test(line));
  const login = lines.map((line) => LOGIN.exec(line)?.[0]).find(Boolean);
  const found =
    login?.replace(/^User for (\S+):$/, '$1 asks for a login') ??
    lines.find((line) => COMPILER_ERROR.some((pattern) => pattern.test(line))) ??
    pythonException(raw) ??
    gradleCause(all) ??
    rustfmtFinding(lines) ??
    lines.find((line) => EXCEPTION.test(line)) ??
    (error && withCause(lines, error)) ??
    lines.findLast((line) => NOT_FOUND.test(line)) ??
    launcherError(printed) ??
    lines.at(-1);
  return (found ?? printed.at(-1) ?? '').trim();
}
