import { type ApiDocuments, apiDocumentsOf } from './api-docs/documents';
import { CoordinatorModule } from './coordinator.module';

/** What `npm run schemas` writes. It needs no running coordinator. */
export function apiDocuments(): ApiDocuments {
  return apiDocumentsOf(CoordinatorModule);
}
