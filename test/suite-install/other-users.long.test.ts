// The pairs of Node and user that install.test.ts leaves out. A user other than root downloads everything again.
import { packTarball, SLOW_MS } from './tarball';
import { newUser } from './user';
import { expectWorkingInstall } from './working-install';

let tarball: string;
beforeAll(async () => void (tarball = await packTarball()), SLOW_MS);

test.each([
  { node: 20, root: false },
  { node: 24, root: true },
  { node: 24, root: false },
])(
  'the tarball works on Node $node, as root: $root',
  async (who) => {
    const user = await newUser(who);
    await user.sh('npm install --global "$1"', tarball);
    await expectWorkingInstall(user, who.node);
  },
  SLOW_MS,
);
