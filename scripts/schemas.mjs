// Writes schemas/ from the zod schemas. A test fails when the folder is out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { format, resolveConfig } from 'prettier';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function load(path) {
  const { outputFiles } = await build({
    entryPoints: [inRoot(path)],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { jsonSchemas } = await load('packages/config/src/json-schemas.ts');
const { apiDocuments } = await load('apps/coordinator/src/api-documents.ts');

for (const [name, schema] of Object.entries({ ...jsonSchemas(), ...apiDocuments() })) {
  const filepath = inRoot(`schemas/${name}`);
  writeFileSync(filepath, await format(JSON.stringify(schema), { ...(await resolveConfig(filepath)), filepath }));
}
