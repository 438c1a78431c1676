import * as z from 'zod';

/** A text that a forge gives as null, or leaves out, when it is empty. */
export const TextOrEmpty = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

/** It ends up as a link in the dashboard. */
export const WebUrl = z.url({ protocol: /^https?$/ });
