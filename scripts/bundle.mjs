// Bundles each entry named on the command line into dist/. One file starts twice as fast as a tree of modules.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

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

const { outputFiles } = await build({
  entryPoints: process.argv.slice(2),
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
  // esbuild has printed the errors.
}).catch(() => process.exit(1));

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
