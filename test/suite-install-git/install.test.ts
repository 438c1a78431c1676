import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { newUser } from '../suite-install/user';
import { expectWorkingInstall } from '../suite-install/working-install';
import { ROOT } from '../support/slipway';

const SLOW_MS = 1_200_000;
const packagesDir = tempDir('packages');
chmodSync(packagesDir, 0o755);

// Each builds Slipway, so the other two pairs are left to the tarball, which is what that build packs.
test.each([
  { node: 20, root: true },
  { node: 24, root: false },
])(
  'the last commit, installed from a git URL, works on Node $node, as root: $root',
  async (who) => {
    const user = await newUser(who);
    const bundle = join(packagesDir, `${who.node}.bundle`);
    await execa('git', ['bundle', 'create', bundle, 'HEAD'], { cwd: ROOT });
    await user.sh('git init -q source; git -C source pull -q "$1"', bundle);
    await user.sh('npm install --global --install-links "git+file://$PWD/source"');
    await user.sh('rm -rf source');
    await expectWorkingInstall(user, who.node);
  },
  SLOW_MS,
);
