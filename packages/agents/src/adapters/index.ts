import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentProgram } from '@slipway/contracts';
import type { Adapter, Session, SessionOptions } from './types';

// Loaded on first use, so that a command that only looks for an agent starts quickly.
const ADAPTERS: Record<AgentProgram, () => Promise<{ open: Adapter }>> = {
  pi: () => import('./pi'),
  claude: () => import('./claude'),
  codex: () => import('./codex'),
  command: () => import('./command'),
};

export async function openSession(scratchDir: string, options: Omit<SessionOptions, 'dir'>): Promise<Session> {
  const { open } = await ADAPTERS[options.spec.use]();
  await mkdir(scratchDir, { recursive: true });
  return open({ ...options, dir: await mkdtemp(join(scratchDir, 'agent-')) });
}
