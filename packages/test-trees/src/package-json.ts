import * as z from 'zod';

const Manifest = z.looseObject({ scripts: z.record(z.string(), z.unknown()).optional() });

/** `source` with the scripts and the test runners' settings of `reference`. Null if either cannot be read. */
export function withTestSettingsOf(source: string, reference: string): string | null {
  try {
    const own = Manifest.parse(JSON.parse(source.trim()));
    const { scripts, jest, mocha, ava, tap } = Manifest.parse(JSON.parse(reference.trim()));
    return JSON.stringify({ ...own, scripts, jest, mocha, ava, tap }, null, 2);
  } catch {
    return null;
  }
}
