// Formats that are read line by line.
import type { Format } from '../definition';
import { inParts, matchedParts } from './parts';

export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^#(?!!)/.test(line));
}

export function lines(pattern: RegExp): Format {
  return inParts((text) =>
    matchedParts(text, /^[^#;\n].*/gm, (line) => (pattern.test(line) ? { key: '', settings: [line.trim()] } : null)),
  );
}

const INI_SECTION = /^\[.*(\n(?!\[).*)*/gm;
const INI_KEY = /^([^\s#;[][^=:\n]*)[=:](.*(?:\n(?:[ \t#;].*)?$)*)/gm;

/** The sections of an INI file whose name matches, with each line of a value as a setting of its own. */
export function iniSections(name: RegExp, keys = /^/): Format {
  return inParts((text) =>
    matchedParts(text, INI_SECTION, (section) => {
      const key = /^\[([^\]]*)/.exec(section)?.[1] ?? '';
      if (!name.test(key)) return null;
      const settings = [...section.matchAll(INI_KEY)]
        .filter(([, option = '']) => keys.test(option.trim()))
        .flatMap(([, option = '', value = '']) =>
          linesOf(value.replace(/^\s*;.*/gm, '')).map((line) => `${key}.${option.trim()}: ${line}`),
        );
      return { key, settings };
    }),
  );
}

/** A statement at the margin, with the indented lines and the closing bracket that follow it. */
const GRADLE_STATEMENT = /^[^\s/*})].*(\n+[ \t})].*)*/gm;

/** Slipway has no parser for Groovy or Kotlin. These are the lines that match, in the statements that name `topic`. */
export function gradleLines(topic: RegExp, pattern: RegExp): Format {
  return inParts((text) =>
    matchedParts(text, GRADLE_STATEMENT, (statement) => {
      const code = linesOf(statement.replace(/(^|\s)\/\/.*|^\s*\/?\*.*/gm, ''));
      const [key = ''] = code;
      if (/^(dependencies|plugins|buildscript)\b/.test(key) || !code.some((line) => topic.test(line))) return null;
      return { key, settings: code.filter((line) => pattern.test(line)) };
    }),
  );
}
