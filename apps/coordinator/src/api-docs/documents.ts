import type { Type } from '@nestjs/common';
import { asyncApiDocument } from './asyncapi';
import { openApiDocument } from './openapi';
import { apiRoutesOf } from './routes';

/** By their file names, in schemas/ and under /api/v1. */
export interface ApiDocuments {
  'openapi.json': object;
  'asyncapi.json': object;
}

export function apiDocumentsOf(rootModule: Type): ApiDocuments {
  return { 'openapi.json': openApiDocument(apiRoutesOf(rootModule)), 'asyncapi.json': asyncApiDocument() };
}
