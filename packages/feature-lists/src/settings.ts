// .claude/siftcoder-state/config.json. Another program shares the file, so keys that mean nothing here are passed over.
import { type QueueWishes, type Role, ROLES, type RunOptions } from '@slipway/contracts';
import { offer, quoted } from '@slipway/parsing';
import { folded, type Json, readJson } from './json-file';

export const QUEUE_SETTINGS_PATH = '.claude/siftcoder-state/config.json';

export interface QueueSettings {
  wishes: QueueWishes;
  /** Defaults for `run`'s options. */
  options: { mode?: RunOptions['mode']; autonomous?: true; approve_plan?: true };
  /** Settings that look meant for a queue, and have no effect. */
  warnings: string[];
}

const MODES = new Map<string, QueueSettings['options']>([
  ['autonomous', { autonomous: true }],
  ['interactive', { approve_plan: true }],
  ['supervised', { approve_plan: true }],
  ['manual', { approve_plan: true }],
  ['full', { mode: 'full' }],
  ['lite', { mode: 'lite' }],
]);

const ROLE_NAMES = new Map<string, Role>([
  ...ROLES.map((role) => [folded(role), role] as const),
  ['qa', 'reviewer'],
  ['qareviewer', 'reviewer'],
  ['qafixer', 'fixer'],
  ['investigator', 'scout'],
]);

const KEYS = ['autoContinue', 'maxIterations', 'maxQARetries', 'autoCommit', 'agentModels', 'cloudSync'];

function modelsOf(models: Json, warnings: string[]): QueueWishes['models'] {
  for (const [name, value] of models.entries()) {
    if (!ROLE_NAMES.has(folded(name)) && folded(name) !== 'default')
      warnings.push(
        value.refuse(`there is no agent ${quoted(name)}, so its model is not used; ${offer(name, ROLES)}`).message,
      );
  }
  const chosen = ROLES.flatMap((role): [Role, string][] => {
    const names = [...ROLE_NAMES].flatMap(([name, meant]) => (meant === role ? [name] : []));
    const model = models.get(...names, 'default')?.text();
    return model === undefined || folded(model) === 'inherit' ? [] : [[role, model]];
  });
  return Object.fromEntries(chosen);
}

/** Throws BadInput that names the file and the place. */
export function readQueueSettings(text: string, fileName: string): QueueSettings {
  const root = readJson(text, fileName);
  const warnings: string[] = [];
  root.refuseSlips(KEYS);
  const mode = root.get('mode');
  const options = mode && MODES.get(folded(mode.text()));
  if (mode && !options)
    warnings.push(
      mode.refuse(`the mode ${quoted(mode.text())} is not used; ${offer(mode.text(), [...MODES.keys()])}`).message,
    );
  const [models, sync] = [root.get('agentModels'), root.get('cloudSync')];
  const wishes = {
    auto_continue: root.get('autoContinue')?.flag(),
    max_iterations: root.get('maxIterations')?.wholeNumber(1),
    review_rounds: root.get('maxQARetries')?.wholeNumber(0),
    auto_commit: root.get('autoCommit')?.flag(),
    models: models && modelsOf(models, warnings),
    sync_knowledge: (sync?.type === 'Object' ? sync.get('enabled') : sync)?.flag(),
  };
  return { wishes, options: options ?? {}, warnings };
}
