// Writes a mutant into the checkout, and takes it out again. The repository's commands have run there, so nothing in
// it can be trusted to be what the commit says.
import { isUtf8 } from 'node:buffer';
import { lstat, readFile, realpath, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nullIfMissing } from '@slipway/git';

export class SourceFiles {
  /** In seconds. */
  private readonly lastTimes = new Map<string, number>();

  constructor(private readonly dir: string) {}

  /** Whether `path` is a plain file of the checkout that holds `text`, whatever its line endings are. */
  async holds(path: string, text: string): Promise<boolean> {
    const file = await this.locate(path);
    if (file === null) return false;
    const bytes = await readFile(file);
    return isUtf8(bytes) && bytes.toString().replaceAll('\r\n', '\n') === text.replaceAll('\r\n', '\n');
  }

  /** Runs `work` while `path` holds `text`. Rejects if a link has taken the place of the file or of a folder above. */
  async with<Result>(path: string, text: string, work: () => Promise<Result>): Promise<Result> {
    const original = await readFile(await this.require(path));
    await this.write(path, text);
    try {
      return await work();
    } finally {
      await this.write(path, original);
    }
  }

  private async locate(path: string): Promise<string | null> {
    const file = join(await realpath(this.dir), path);
    const isDirect = (await nullIfMissing(realpath(file))) === file;
    return isDirect && (await lstat(file)).isFile() ? file : null;
  }

  private async require(path: string): Promise<string> {
    const file = await this.locate(path);
    if (file === null) throw new Error(`the test command has removed ${path}, or put a link in its place`);
    return file;
  }

  private async write(path: string, content: string | Buffer): Promise<void> {
    const file = await this.require(path);
    const { mode, mtimeMs } = await lstat(file);
    // A new file, since the old one may be a hard link into a package manager's store.
    await rm(file);
    await writeFile(file, content, { flag: 'wx', mode });
    // Python takes a file of the same size and the same second for the one that it has compiled.
    const nextSecond = Math.floor(Math.max(mtimeMs / 1000, this.lastTimes.get(path) ?? 0)) + 1;
    const time = Math.max(Date.now() / 1000, nextSecond);
    this.lastTimes.set(path, time);
    await utimes(file, time, time);
  }
}
