import { Reflector } from '@nestjs/core';
import type * as z from 'zod';

export interface OperationDetails {
  summary: string;
  /** A schema for JSON, or else the media type. */
  answer: z.ZodType | string;
  /** How it is also offered as server-sent events: each new item of a `feed`, or the whole `view` when that changes. */
  streams?: 'feed' | 'view';
}

/** What the OpenAPI document says of a route, beyond the method, path, scopes and schemas that it reads elsewhere. */
export const Operation = Reflector.createDecorator<OperationDetails>();
