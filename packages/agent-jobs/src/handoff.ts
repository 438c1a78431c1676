// The hand-off folder, which is passed from step to step as one blob. Only regular files are packed, so no link can
// lead out of it.
import { lstat, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type BlobRef, type Blobs, type Check, JobFailed } from '@slipway/contracts';
import type { Grants } from '@slipway/sandbox';
import * as z from 'zod';

export const MAX_HANDOFF_BYTES = 20_000_000;
const MAX_ENTRIES = 2000;

/** Where Slipway puts what is too large for a prompt. It is made anew for each step, and is not packed. */
export const SLIPWAY_FOLDER = '.slipway';

const InsidePath = z.string().refine((path) => path.split('/').every((part) => !/^\.{0,2}$|\0/.test(part)));
const Archive = z.array(z.object({ path: InsidePath, executable: z.boolean(), base64: z.string() })).max(MAX_ENTRIES);

export class Handoff {
  readonly dir: string;
  private readonly archive: string;
  private opened: Promise<void> | undefined;

  constructor(
    environmentDir: string,
    private readonly blobs: Blobs,
  ) {
    this.dir = join(environmentDir, 'handoff');
    this.archive = join(environmentDir, 'handoff.json');
  }

  /** Lets one of the workflow's commands find the folder, and write there. */
  get grants(): Grants {
    return { env: { SLIPWAY_HANDOFF_DIR: this.dir }, writable: [this.dir] };
  }

  /** Makes the folder as an earlier step left it, once however often it is called. */
  open(ref: BlobRef | null): Promise<void> {
    return (this.opened ??= this.unpack(ref));
  }

  /** The reasons why the folder cannot be packed, if there are any. */
  async faults(): Promise<Check[]> {
    return (await this.scan()).faults;
  }

  /** Null if it holds no file. */
  async pack(): Promise<BlobRef | null> {
    const { files, faults } = await this.scan();
    if (faults[0]) throw new JobFailed('agent', `${faults[0].item}: ${faults[0].note}`);
    if (files.length === 0) return null;
    const entries: z.infer<typeof Archive> = [];
    for (const file of files) entries.push({ ...file, base64: await readFile(join(this.dir, file.path), 'base64') });
    await writeFile(this.archive, JSON.stringify(entries));
    return this.blobs.putFile(this.archive);
  }

  private async unpack(ref: BlobRef | null): Promise<void> {
    await mkdir(this.dir, { recursive: true });
    if (ref === null) return;
    const stored = await this.blobs.getFile(ref, this.archive);
    const entries = stored ? Archive.safeParse(JSON.parse(await readFile(this.archive, 'utf8'))).data : undefined;
    if (!entries)
      throw new JobFailed(
        'needs_person',
        'The hand-off folder of an earlier step is gone or damaged; run again with --fresh.',
      );
    for (const { path, executable, base64 } of entries) {
      await mkdir(dirname(join(this.dir, path)), { recursive: true });
      await writeFile(join(this.dir, path), base64, {
        encoding: 'base64',
        flag: 'wx',
        mode: executable ? 0o755 : 0o644,
      });
    }
  }

  private async scan(): Promise<{ files: { path: string; executable: boolean }[]; faults: Check[] }> {
    const files = [];
    const faults: Check[] = [];
    const paths = (await readdir(this.dir)).filter((name) => name !== SLIPWAY_FOLDER);
    let bytes = 0;
    // The list grows as folders are met.
    for (const path of paths) {
      const stats = await lstat(join(this.dir, path));
      if (stats.isDirectory()) for (const name of await readdir(join(this.dir, path))) paths.push(`${path}/${name}`);
      else if (stats.isFile()) files.push({ path, executable: (stats.mode & 0o100) !== 0 });
      else
        faults.push({
          item: path,
          ok: false,
          note: 'The hand-off folder takes no links or special files. Copy the content.',
        });
      bytes += stats.isFile() ? stats.size : 0;
      if (bytes <= MAX_HANDOFF_BYTES && paths.length <= MAX_ENTRIES) continue;
      const limit = `It may hold ${MAX_HANDOFF_BYTES / 1e6} MB in ${MAX_ENTRIES} files and folders.`;
      const note = `${limit} Remove what later steps do not need.`;
      return { files, faults: [...faults, { item: 'hand-off folder', ok: false, note }] };
    }
    return { files, faults };
  }
}
