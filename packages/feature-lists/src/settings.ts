// Reads a queue's settings file. Another program shares that file, so unknown keys are ignored.
import { type QueueWishes, type Role, ROLES, type RunOptions } from '@slipway/contracts';
import { suggest, quoted } from '@slipway/parsing';
import { normalizeWord, type JsonValue, readJson } from './json-file';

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
  ...ROLES.map((role) => [normalizeWord(role), role] as const),
  ['qa', 'reviewer'],
  ['qareviewer', 'reviewer'],
  ['qafixer', 'fixer'],
  ['investigator', 'scout'],
]);

const KEYS = ['autoContinue', 'maxIterations', 'maxQARetries', 'autoCommit', 'agentModels', 'cloudSync'];

function modelsOf(models: JsonValue, warnings: string[]): QueueWishes['models'] {
  for (const [name, value] of models.entries()) {
    if (!ROLE_NAMES.has(normalizeWord(name)) && normalizeWord(name) !== 'default')
      warnings.push(
        value.error(`there is no agent ${quoted(name)}, so its model is not used; ${suggest(name, ROLES)}`).message,
      );
  }
  const chosen = ROLES.flatMap((role): [Role, string][] => {
    const names = [...ROLE_NAMES].flatMap(([name, meant]) => (meant === role ? [name] : []));
    const model = models.get(...names, 'default')?.text();
    return model === undefined || normalizeWord(model) === 'inherit' ? [] : [[role, model]];
  });
  return Object.fromEntries(chosen);
}

/** Throws BadInput that names the file and the place. */
export function readQueueSettings(text: string, fileName: string): QueueSettings {
  const root = readJson(text, fileName);
  const warnings: string[] = [];
  root.rejectMisspelledKeys(KEYS);
  const mode = root.get('mode');
  const options = mode && MODES.get(normalizeWord(mode.text()));
  if (mode && !options)
    warnings.push(
      mode.error(`the mode ${quoted(mode.text())} is not used; ${suggest(mode.text(), [...MODES.keys()])}`).message,
    );
  const [models, sync] = [root.get('agentModels'), root.get('cloudSync')];
  const wishes = {
    auto_continue: root.get('autoContinue')?.boolean(),
    max_iterations: root.get('maxIterations')?.wholeNumber(1),
    review_rounds: root.get('maxQARetries')?.wholeNumber(0),
    auto_commit: root.get('autoCommit')?.boolean(),
    models: models && modelsOf(models, warnings),
    sync_knowledge: (sync?.type === 'Object' ? sync.get('enabled') : sync)?.boolean(),
  };
  return { wishes, options: options ?? {}, warnings };
}
