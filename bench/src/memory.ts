import { readFileSync } from 'node:fs';

/** A field of a file under /proc/PID that is given in kB. */
export function megabytes(pid: number, file: 'status' | 'smaps_rollup', field: string): number {
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/${file}`, 'utf8'))![1]) / 1024;
}
