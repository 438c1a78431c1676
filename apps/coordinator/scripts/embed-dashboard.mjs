// Turns the built dashboard into a module, so that each bundle that holds a coordinator holds the page too.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const built = new URL('../../dashboard/dist/', import.meta.url);
const folder = new URL('../src/dashboard/generated/', import.meta.url);
const SERVED = ['app.css', 'app.js', 'index.html'];

const names = readdirSync(built).sort();
if (names.join() !== SERVED.join())
  throw new Error(
    `The dashboard's build holds ${names.join(', ')}, and the coordinator serves exactly ${SERVED.join(', ')}.`,
  );

mkdirSync(folder, { recursive: true });
const files = names.map((name) => [name, readFileSync(new URL(name, built), 'utf8')]);
writeFileSync(new URL('dashboard.json', folder), JSON.stringify(Object.fromEntries(files)));
