// Bundles each entry named on the command line into dist/. One file starts twice as fast as a tree of modules.
// An entry given with --split is cut at each import(), for a command that needs a small part of itself at a time.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { leanImports } from './lean-imports.mjs';

// Nest asks for these only when they are used, and Slipway uses none of them.
const optionalPeers = [
  '@fastify/multipart',
  '@fastify/static',
  '@fastify/view',
  '@grpc/*',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  '@nestjs/websockets/*',
  '@nats-io/*',
  'amqp-connection-manager',
  'amqplib',
  'class-transformer',
  'class-validator',
  'ioredis',
  'kafkajs',
  'mqtt',
  'pg-native',
];

const common = {
  entryNames: '[name]',
  outdir: 'dist',
  write: false,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  keepNames: true,
  external: optionalPeers,
  loader: { '.md': 'text', '.yml': 'text', '.sql': 'text' },
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

const { values, positionals } = parseArgs({
  options: { split: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const split = {
  splitting: true,
  chunkNames: 'chunk-[hash]',
  minifyWhitespace: true,
  minifySyntax: true,
  plugins: [leanImports()],
};
const builds = await Promise.all([
  build({ ...common, entryPoints: positionals }),
  ...(values.split ?? []).map((entry) => build({ ...common, ...split, entryPoints: [entry] })),
  // esbuild has printed the errors.
]).catch(() => process.exit(1));

// A chunk has to be there before the entry that imports it.
const isChunk = (path) => basename(path).startsWith('chunk-');
const outputFiles = builds
  .flatMap((built) => built.outputFiles)
  .sort((one, other) => isChunk(other.path) - isChunk(one.path));

// This copy is the one that turbo caches: see scripts/setup.
const cached = join('dist', '.cached');
rmSync(cached, { recursive: true, force: true });
mkdirSync(cached, { recursive: true });

for (const { path, contents } of outputFiles) {
  writeFileSync(join(cached, basename(path)), contents);
  // A running stack takes a newer file for a new build.
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  // A process that starts meanwhile reads the old bundle or the new one, never half of one.
  const draft = join('dist', `.${process.pid}`);
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

// A command that is following a run may still ask for a chunk of the build that it started from.
const DAY_MS = 86_400_000;
for (const name of readdirSync('dist').filter(isChunk)) {
  const path = join('dist', name);
  if (!existsSync(join(cached, name)) && Date.now() - statSync(path).mtimeMs > DAY_MS) rmSync(path);
}
