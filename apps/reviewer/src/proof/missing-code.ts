// Tells a test that found a wrong result from one that could not get at the code which it tests.
import { stripVTControlCharacters } from 'node:util';
import { anyOf } from '@slipway/contracts';
import { isTestPath } from '@slipway/gates';

/** What compilers, type checkers and module loaders say. A linter says none of it. */
const NOT_BUILT = anyOf(
  [
    /\berror\W{1,3}TS\d+|has no exported member|No matching export in/,
    /Cannot find (module|package)|ERR_MODULE_NOT_FOUND|ERR_PACKAGE_PATH_NOT_EXPORTED|Failed to (resolve import|load url)/,
    /does not provide an export named|Named export '.*' not found/,
    /\b(ModuleNotFoundError|ImportError)\b|: error: .*\[(attr-defined|call-arg|arg-type|import(-not-found)?)\]$/,
    /\[(build|setup) failed\]|\.go:\d+:\d+: .*(undefined|(not enough|too many) arguments|unknown field|cannot use)/,
    /^error\[E\d{4}\]|^error: could not compile/,
    /COMPILATION ERROR|Compilation fail|cannot find symbol|Unresolved reference/,
  ],
  'm',
);

const NOT_THERE = anyOf(
  [
    /is not a (function|constructor)|\bReferenceError\b/,
    /Property \W?\S+ does not exist|Cannot (spy|stub) .*(not a function|non-existent)|must be a method/,
    // `None` in place of an object is a wrong result.
    /\bNameError\b|\bAttributeError\b(?!: 'NoneType')|got an unexpected keyword argument/,
    /takes .* positional arguments? but|fixture '\w+' not found/,
    /\b(NoSuchMethod|NoSuchField|NoClassDefFound)Error\b|\bClassNotFoundException\b|\bNoMethodError\b/,
    /: (command )?not found$/,
  ],
  'm',
);

const SCRIPT_FRAME = /^\s*(?:at|❯) (?:.*[ (])?(?:file:\/\/)?([^\s()]+):\d+:\d+\)?$/m;
const PYTHON_FRAME = /^\s*File "(.+)", line \d+|^(\S+\.py):\d+: /gm;
const OUTSIDE_REPOSITORY = /^(\/|\.\.\/|node:|<)|(^|\/)(node_modules|site-packages)\//;

/** Whether the output of a command that failed shows code that does not compile or load. */
export function showsFailedBuild(output: string): boolean {
  return NOT_BUILT.test(stripVTControlCharacters(output));
}

/** `failure` is the runner's text for one test. The same error, raised by the code under test, is a fault of that. */
export function showsMissingCode(failure: string): boolean {
  const error = errorIn(failure);
  return (NOT_BUILT.test(error) || NOT_THERE.test(error)) && !isRaisedByCode(failure);
}

/** Python quotes the test's source above the error, and that may name any exception. */
function errorIn(failure: string): string {
  const ofPytest = failure.match(/^E {2,}.*$/gm);
  if (ofPytest) return ofPytest.join('\n');
  return failure.includes('Traceback (most recent call last)') ? failure.replace(/^ .*$/gm, '') : failure;
}

function isRaisedByCode(failure: string): boolean {
  const python = [...failure.matchAll(PYTHON_FRAME)].at(-1);
  const path = SCRIPT_FRAME.exec(failure)?.[1] ?? python?.[1] ?? python?.[2];
  return path !== undefined && !OUTSIDE_REPOSITORY.test(path) && !isTestPath(path);
}
