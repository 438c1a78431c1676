// OpenSpec: a change lists the requirements that it adds, modifies, removes and renames, and archiving applies those to
// the spec.
import { BadInput } from '@slipway/contracts';
import { headingsOf, type Block } from '@slipway/plans';

const OPERATIONS = ['RENAMED', 'REMOVED', 'MODIFIED', 'ADDED'] as const;
type Operation = (typeof OPERATIONS)[number];

const REQUIREMENT = /^requirement\s*:\s*(.+)$/i;
const LISTED = /^\s*(?:[-*+]\s*)?(?:\*\*)?(?:(from|to)\s*:(?:\*\*)?\s*)?`?(?:#+\s*)?requirement\s*:\s*(.+?)`?\s*$/i;

/** A requirement's scenarios have deeper headings, and are part of its block. */
function blocksOf(source: string): Block[] {
  return headingsOf(source, 3);
}

function nameOf(block: Block): string | undefined {
  return REQUIREMENT.exec(block.heading)?.[1];
}

function sameName(first: string | undefined, second: string): boolean {
  const plain = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, ' ');
  return first !== undefined && plain(first) === plain(second);
}

/** The blocks under each `## ADDED Requirements` and the like, that heading's own block first. */
function sectionsOf(delta: string): Map<Operation, Block[]> {
  const sections = new Map<Operation, Block[]>();
  let current: Operation | undefined;
  for (const block of blocksOf(delta)) {
    const opened = OPERATIONS.find((operation) => sameName(block.heading, `${operation} Requirements`));
    if (opened || (block.depth < 3 && nameOf(block) === undefined)) current = opened;
    if (current) sections.set(current, [...(sections.get(current) ?? []), block]);
  }
  return sections;
}

/** Removals and renamings may be written as list items. */
function listed(blocks: readonly Block[]): { side: string | undefined; name: string }[] {
  const lines = blocks.flatMap((block) => (nameOf(block) === undefined ? block.text.split('\n') : [block.heading]));
  return lines
    .map((line) => LISTED.exec(line))
    .flatMap((found) => (found?.[2] ? [{ side: found[1]?.toLowerCase(), name: found[2] }] : []));
}

export interface DeltaSpec {
  /** The delta's path, for messages. */
  file: string;
  text: string;
  capability: string;
}

/**
 * The capability's spec with the delta applied, in the spec's own line endings. Refuses a delta that does not fit it.
 */
export function applyDelta(spec: string | null, { file, text, capability }: DeltaSpec): string {
  const blocks = blocksOf(
    spec ?? `# ${capability} Specification\n\n## Purpose\n\nThe requirements of ${capability}.\n\n## Requirements\n`,
  );
  const sections = sectionsOf(text);
  const section = (operation: Operation): Block[] => sections.get(operation) ?? [];
  const requirements = (operation: Operation): [string, Block][] =>
    section(operation).flatMap((block) => {
      const name = nameOf(block);
      return name === undefined ? [] : [[name, { ...block, text: `${block.text.trimEnd()}\n\n` }]];
    });
  const refuse = (problem: string): never => {
    throw new BadInput(`${file} ${problem}.`);
  };
  const indexOf = (name: string): number => blocks.findIndex((block) => sameName(nameOf(block), name));
  const existing = (name: string, verb: string): number =>
    indexOf(name) >= 0
      ? indexOf(name)
      : refuse(`${verb} the requirement "${name}", which the spec of ${capability} does not have`);
  const assertNew = (name: string): void => {
    if (indexOf(name) >= 0) refuse(`brings in the requirement "${name}", which the spec of ${capability} has already`);
  };

  const renamings = listed(section('RENAMED'));
  const removals = listed(section('REMOVED'));
  if (renamings.length + removals.length + requirements('MODIFIED').length + requirements('ADDED').length === 0) {
    refuse('has no requirement under ADDED, MODIFIED, REMOVED or RENAMED Requirements');
  }
  for (let index = 0; index < renamings.length; index += 2) {
    const [from, to] = renamings.slice(index);
    if (from?.side !== 'from' || to?.side !== 'to')
      return refuse('has a renaming that is not a FROM line and then a TO line');
    const at = existing(from.name, 'renames');
    if (indexOf(to.name) !== at) assertNew(to.name);
    const heading = `Requirement: ${to.name}`;
    blocks[at] = { depth: 3, heading, text: (blocks[at]?.text ?? '').replace(/^.*/, () => `### ${heading}`) };
  }
  for (const { name } of removals) blocks.splice(existing(name, 'removes'), 1);
  for (const [name, block] of requirements('MODIFIED')) blocks[existing(name, 'modifies')] = block;
  for (const [name, block] of requirements('ADDED')) {
    assertNew(name);
    append(blocks, block);
  }

  const applied = `${blocks
    .map((block) => block.text)
    .join('')
    .trimEnd()}\n`;
  return spec?.includes('\r\n') ? applied.replaceAll('\n', '\r\n') : applied;
}

function append(blocks: Block[], requirement: Block): void {
  const last = blocks.findLastIndex((block) => nameOf(block) !== undefined || sameName(block.heading, 'Requirements'));
  const at = last === -1 ? blocks.length - 1 : last;
  const before = blocks[at];
  if (before) before.text = `${before.text.trimEnd()}\n\n${last === -1 ? '## Requirements\n\n' : ''}`;
  blocks.splice(at + 1, 0, requirement);
}
