import * as z from 'zod';
import { word } from './fields';

/** Something that later work on a repository should know. */
export const Learning = z.object({ kind: word(['pattern', 'gotcha', 'decision']), text: z.string() });
export type Learning = z.infer<typeof Learning>;
