import { createHash } from 'node:crypto';

/** Puts `text` unchanged between two tags. The tags' name ends in a hash of the text, so the text cannot close them. */
export function fence(name: string, text: string): string {
  const tag = `${name}-${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** Joins the parts of a prompt, leaving out the empty ones. */
export function paragraphs(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}

/** A heading, what to make of the material, and the material in its fence. Empty when there is no material. */
export function section(heading: string, guidance: string, material: string): string {
  if (material.trim() === '') return '';
  const name = heading.toLowerCase().replace(/^the /, '').replaceAll(' ', '-');
  return paragraphs(`## ${heading}`, guidance, fence(name, material));
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
