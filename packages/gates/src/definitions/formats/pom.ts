import { SaxesParser } from 'saxes';
import type { Format } from '../definition';
import { inParts, type Part } from './parts';

interface Element {
  name: string;
  text: string;
  start: number;
  end: number;
  parent: Element | null;
  children: Element[];
}

/** In the order in which they close. A broken file has those before its fault. */
function elementsOf(xml: string): Element[] {
  const parser = new SaxesParser();
  const closed: Element[] = [];
  let open: Element | null = null;
  parser.on('opentag', ({ name }) => {
    const start = xml.lastIndexOf('<', parser.position - 1);
    const element: Element = { name, text: '', start, end: start, parent: open, children: [] };
    open?.children.push(element);
    open = element;
  });
  for (const event of ['text', 'cdata'] as const)
    parser.on(event, (text) => {
      if (open) open.text += text.trim();
    });
  parser.on('closetag', () => {
    if (open) closed.push(Object.assign(open, { end: parser.position }));
    open = open?.parent ?? null;
  });
  parser.on('error', () => undefined);
  parser.write(xml);
  return closed;
}

function idOf({ children }: Element): string {
  return children.find(({ name }) => name === 'artifactId' || name === 'id')?.text ?? '';
}

function keyOf(element: Element): string {
  const own = /^(plugin|profile)$/.test(element.name) ? `${element.name}=${idOf(element)}` : element.name;
  return element.parent ? `${keyOf(element.parent)}\n${own}` : own;
}

function settingsOf({ name, text, children }: Element, path: string): string[] {
  if (/^(groupId|artifactId|version|dependencies|id)$/.test(name)) return [];
  return children.length === 0
    ? [`${path}: ${text}`]
    : children.flatMap((one) => settingsOf(one, `${path}.${one.name}`));
}

/** Of a pom.xml: the plugins and the properties whose names match. Versions and dependencies are no settings. */
export function mavenSettings(plugin: RegExp, property: RegExp): Format {
  const partOf = (element: Element): Part[] => {
    const { name, start, end, parent } = element;
    const isPlugin = name === 'plugin' && plugin.test(idOf(element));
    const isProperty = parent?.name === 'properties' && property.test(name) && !/version$/i.test(name);
    if (!isPlugin && !isProperty) return [];
    return [{ key: keyOf(element), start, end, settings: settingsOf(element, isPlugin ? idOf(element) : name) }];
  };
  return inParts(
    (xml) => elementsOf(xml).flatMap(partOf),
    (key, xml) => {
      const parent = elementsOf(xml).find((element) => keyOf(element) === key.slice(0, key.lastIndexOf('\n')));
      const place = parent ? xml.lastIndexOf('</', parent.end - 1) : -1;
      return parent && place > parent.start ? place : null;
    },
  );
}

export const xmlFile: Format = {
  settings: (xml) =>
    xml
      .replace(/<!--[^]*?-->/g, '')
      .match(/<[^>]*>[^<]*/g)
      ?.map((tag) => tag.replace(/\s+/g, ' ').trim()) ?? [],
};
