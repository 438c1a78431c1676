import { type ArgumentMetadata, Injectable, type PipeTransform } from '@nestjs/common';
import { BadInput, clip, oneLine } from '@slipway/contracts';
import * as z from 'zod';

/** Parses a part of a request, or throws BadInput. A request with no body is one with no fields. */
export function parseRequest<Fields>(schema: z.ZodType<Fields>, given: unknown): Fields {
  const parsed = schema.safeParse(given ?? {});
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message));
  throw new BadInput(
    `The request is not valid (${clip(oneLine(problems.join('; ')), 500)}); see /api/v1/openapi.json.`,
  );
}

/** Parses every `@Body`, `@Query` and `@Param` that names a zod schema, as in `@Body({ schema: RunRequest })`. */
@Injectable()
export class ZodPipe implements PipeTransform {
  transform(value: unknown, { schema }: ArgumentMetadata): unknown {
    return schema instanceof z.ZodType ? parseRequest(schema, value) : value;
  }
}
