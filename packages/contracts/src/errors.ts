/**
 * Input that cannot be used. The message is one sentence that names the cause and the remedy, and is shown as it is.
 */
export class BadInput extends Error {
  override readonly name: string = 'BadInput';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
