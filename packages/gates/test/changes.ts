/** A modified file whose patch adds `added` from line 10 on. */
export function edit(path, added, removed = []) {
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  const patch =
    `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n` +
    `@@ -10,${removed.length} +10,${added.length} @@\n${lines.join('\n')}\n`;
  return { path, status: 'modified', old_path: null, binary: false, patch_bytes: patch.length, patch };
}

export function printed(output, more = {}) {
  return { ending: 'exited', exitCode: 0, stdout: output, stderr: '', output, durationMs: 3000, ...more };
}

export const failures = (checks) => checks.filter(({ ok }) => !ok);
