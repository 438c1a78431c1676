import { homedir } from 'node:os';
import { join } from 'node:path';
import { workersOn } from '../support/prepared';

const CRATE = { 'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\n', 'src/lib.rs': '' };
const env = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') };

test.each(['.package-cache', '.package-cache-mutate'])("Cargo waits for another job's %s", async (lock) => {
  const { outputOf } = await workersOn(CRATE, { setup: 'true', env });
  const hold = `exec 9>"$CARGO_HOME/registry/../${lock}" && flock 9`;
  const releaseAtFirstLine = '{ read -r line; flock -u 9; echo "$line"; cat >/dev/null; }';

  const output = await outputOf(`${hold} && cargo check --offline 2>&1 | ${releaseAtFirstLine}`);
  expect(output).toContain('Blocking waiting for file lock');
});
