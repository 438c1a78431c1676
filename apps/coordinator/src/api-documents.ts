import { asyncApiDocument } from './api-docs/asyncapi';
import { openApiDocument } from './api-docs/openapi';

/** By their file names, in schemas/ and under /api/v1. */
export function apiDocuments(): { 'openapi.json': object; 'asyncapi.json': object } {
  return { 'openapi.json': openApiDocument(), 'asyncapi.json': asyncApiDocument() };
}
