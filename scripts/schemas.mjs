// Writes schemas/ from the zod schemas. A test fails when the folder is out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { format, resolveConfig } from 'prettier';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const entryPoints = [inRoot('packages/formats/src/json-schemas.ts')];
const { outputFiles } = await build({ entryPoints, bundle: true, write: false, platform: 'node', format: 'esm' });
const { jsonSchemas } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

for (const [name, schema] of Object.entries(jsonSchemas())) {
  const filepath = inRoot(`schemas/${name}`);
  writeFileSync(filepath, await format(JSON.stringify(schema), { ...(await resolveConfig(filepath)), filepath }));
}
