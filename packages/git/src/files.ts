import { rm } from 'node:fs/promises';

const NO_SUCH_FILE = ['ENOENT', 'ENOTDIR'];

export function hasErrorCode(error: unknown, codes: readonly string[]): boolean {
  return typeof error === 'object' && error !== null && 'code' in error && codes.includes(String(error.code));
}

/** Null if the file is not there, or `operation` fails with one of `otherCodes`. Any other failure is passed on. */
export async function nullIfMissing<Result>(
  operation: Promise<Result>,
  otherCodes: readonly string[] = [],
): Promise<Result | null> {
  try {
    return await operation;
  } catch (error) {
    if (hasErrorCode(error, [...NO_SUCH_FILE, ...otherCodes])) return null;
    throw error;
  }
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 2 });
}
