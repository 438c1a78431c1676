// Which files hold code that the repository's tests can be expected to check.
import { languageOf, type SourceFile } from '@slipway/syntax';

const words = (list: string): string => list.trim().split(/\s+/).join('|');

const FOLDER_ANYWHERE = words(`
  node_modules vendor vendored _vendor third[-_]?party generated __generated__ _?examples? benches benchmarks? bench
  fuzz fixtures migrations \\.[^/]+`);
/** Under `src` or `lib`, these are as likely to be part of the product. */
const FOLDER_OUTSIDE_SOURCES = words('docs? website samples? demos? scripts dist build buildSrc xtask ci hack perf');
const OTHER_FOLDER = new RegExp(`(^|/)(${FOLDER_ANYWHERE})/`, 'i');
const TOOLING_FOLDER = new RegExp(`^((packages|apps|crates)/[^/]+/)?(${FOLDER_OUTSIDE_SOURCES})/`, 'i');
const OTHER_FILE = new RegExp(
  `(^|/)(${words(`
    \\.[^/]+ build\\.rs (setup|noxfile|fabfile|manage|settings|_version)\\.py magefile\\.go (module|package)-info\\.java
    (gulpfile|gruntfile)\\.\\w+ [^/]+\\.(config|conf|min|d|stories|bench|pb|gen|generated)\\.\\w+
    [^/]+_(pb2|pb2_grpc|gen|generated)\\.\\w+`)})$`,
  'i',
);
const OTHER_GO_PLATFORM = /_(windows|darwin|ios|android|js|wasm|wasip1|plan9|solaris|aix|zos|\w+bsd)(_\w+)?\.go$/;

const GENERATED = /@generated|\bDO NOT EDIT\b|\b(auto-?|automatically )generated (by|from|file|code)/i;
const HEADER_LENGTH = 1500;
const USUAL_GO_TAG = /^(linux|unix|amd64|arm64|gc|cgo|go1\.\d+)$/;

/** Test files are for the caller to leave out. */
export function isMutablePath(path: string): boolean {
  // In Java, a folder such as `example` is part of a package's name.
  const withoutPackage = path.replace(/(?<=(^|\/)src\/main\/java\/).*\//, '');
  const excluded = [OTHER_FOLDER, TOOLING_FOLDER, OTHER_FILE, OTHER_GO_PLATFORM];
  return languageOf(path) !== null && !excluded.some((pattern) => pattern.test(withoutPackage));
}

export function isMutableFile({ language, root }: SourceFile): boolean {
  const header = root.children.filter(({ type, start }) => start < HEADER_LENGTH && /comment|^expression_s/.test(type));
  if (header.some(({ text }) => GENERATED.test(text.slice(0, HEADER_LENGTH)))) return false;
  const constraint = language === 'go' ? /^\/\/(?:go:| ?\+)build (.+)/m.exec(root.text)?.[1] : undefined;
  return constraint === undefined || isUsuallyBuilt(constraint.trim());
}

/** A constraint with parentheses counts as not met. */
function isUsuallyBuilt(constraint: string): boolean {
  const holds = (term: string): boolean => USUAL_GO_TAG.test(term.replace('!', '')) !== term.startsWith('!');
  const choices = constraint.split(/\s*\|\|\s*/);
  return !constraint.includes('(') && choices.some((choice) => choice.split(/\s*(?:&&|,)\s*/).every(holds));
}
