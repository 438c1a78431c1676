import { type Draft, keyOf, taskHeading } from './drafts';
import type { Field } from './fields';
import { BOX, BULLET, isTicked, type Item, type Outline } from './outline';
import { plain, within } from './source';

function doubtBoxes({ source, items, sections }: Outline, drafts: Draft[], boxes: Item[]): void {
  const parents = new Set(drafts.flatMap((draft) => draft.parents.map(({ start }) => start)));
  let previous: Item | undefined;
  let lastStray: Item | undefined;
  for (const box of boxes) {
    const task = drafts.find((draft) => within(draft, box.start));
    if (task && box.mark !== '' && !isTicked(box)) {
      source.warn(box.start, `[${box.mark}] is not a tick, so task ${task.id} will be run; write [x] to skip it`);
    }
    if (task?.start === box.start && !isTicked(box) && box.parent && isTicked(box.parent)) {
      source.warn(box.start, `task ${task.id} is open under a ticked item, so it will be run`);
    }
    if (!task && !parents.has(box.start)) {
      if (!lastStray || lastStray !== previous)
        source.warn(box.start, 'the checkboxes from here on belong to no task, so they are not run');
      lastStray = box;
    }
    previous = box;
  }

  const starts = new Set([...items, ...sections].map(({ start }) => start));
  const ids = new Set(drafts.map(({ id }) => keyOf(id)));
  const byHeadings = drafts[0]?.kind === 'heading';
  source.prose.forEach((line, index) => {
    if (line === '' || starts.has(index)) return;
    const text = line.replace(/^[\s>]+/, '');
    if (!byHeadings && BOX.test(text.replace(BULLET, '')) && !text.startsWith('[]')) {
      source.warn(index, 'this checkbox is not a list item of its own, so it is not a task');
    }
    const heading = /^(#|\*\*)/.test(text) ? taskHeading(plain(text)) : undefined;
    if (heading?.punctuated && !ids.has(keyOf(heading.id)))
      source.warn(index, `"Task ${heading.id}" is not a heading, so it is not a task`);
  });
}

function doubtNumbers({ source }: Outline, drafts: Draft[], fields: Field[]): void {
  const someNumbered = drafts.some(({ kind }) => kind === 'numbered');
  drafts.forEach((draft, index) => {
    const before = drafts[index - 1];
    if (someNumbered && draft.kind === 'unnumbered' && before?.kind !== 'unnumbered') {
      source.warn(
        draft.start,
        'the checkboxes from here on have no number, unlike the others, and are read as tasks too',
      );
    }
    const missing = Number(before?.id) + 1;
    if (
      draft.kind === 'heading' &&
      Number.isInteger(missing) &&
      Number(draft.id) >= missing + 1 &&
      !drafts.some(({ id }) => parseInt(id) === missing)
    ) {
      source.warn(draft.start, `task ${draft.id} follows task ${before?.id}, and no task ${missing} was found`);
    }
  });
  const totals = fields.filter(({ label, start }) => label === 'total' && /task/i.test(source.at(start)));
  const [total] = totals.filter(({ start }) => !drafts.slice(0, -1).some((draft) => within(draft, start)));
  const stated = /^\d+/.exec(total?.value ?? '')?.[0];
  if (total && stated && totals.length === 1 && Number(stated) !== drafts.length) {
    source.warn(total.start, `the plan says that it has ${stated} tasks, but ${drafts.length} were found`);
  }
}

/** Warns of what the author may have meant otherwise. */
export function doubt(outline: Outline, drafts: Draft[], fields: Field[], boxes: Item[]): void {
  doubtBoxes(outline, drafts, boxes);
  doubtNumbers(outline, drafts, fields);
}
