import { readFileSync } from 'node:fs';
import { apiDocuments } from '../src/api-documents';

test.each(Object.entries(apiDocuments()))('schemas/%s is current (npm run schemas writes it)', (name, document) => {
  const stored = readFileSync(new URL(`../../../schemas/${name}`, import.meta.url), 'utf8');
  expect(JSON.parse(stored)).toEqual(JSON.parse(JSON.stringify(document)));
});
