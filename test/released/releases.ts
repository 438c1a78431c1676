// What each release left behind, in a folder of its own beside this file. scripts/release-fixtures makes such a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { z } from 'zod';

/** The part of a released `slipway/events` that a subscriber reads events with. */
export interface EventReader {
  EVENTS: Record<string, z.ZodType>;
  CloudEvent: z.ZodType;
  RunSummary: z.ZodType;
  RunState: z.ZodEnum;
  fromCloudEvent(event: unknown): object | null;
}

const FOLDER = fileURLToPath(new URL('.', import.meta.url));

export class Release {
  constructor(readonly name: string) {}

  path(file: string): string {
    return join(FOLDER, this.name, file);
  }

  json<Content>(file: string): Content {
    return JSON.parse(readFileSync(this.path(file), 'utf8'));
  }

  eventReader(): Promise<EventReader> {
    return import(this.path('interface/events.js'));
  }
}

export const RELEASES = readdirSync(FOLDER)
  .filter((name) => /^v\d+$/.test(name))
  .map((name) => new Release(name));

/** Reads an event from its JSON. Gives null for a type that came after the release, and throws for a break. */
export function readAsSubscriber(reader: EventReader, event: { type: string }): object | null {
  try {
    return reader.fromCloudEvent(reader.CloudEvent.parse(JSON.parse(JSON.stringify(event))));
  } catch (cause) {
    throw new Error(`A released subscriber cannot read ${event.type}: ${(cause as Error).message}`, { cause });
  }
}
