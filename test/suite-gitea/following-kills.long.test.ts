// A pull request's whole life, while the coordinator and the delivery worker are killed at each step.
import { labelToMerge, projectWithIntake, useFollowingServer } from '../support/label-to-merge';

const WRITE = /^(POST|PATCH|PUT|DELETE) (\/api\/|.*git-receive-pack$)/;

const server = useFollowingServer();

test('nothing is said, paid or merged twice', async () => {
  const opened = await projectWithIntake(server);
  const { project } = opened;
  const victims = [server.cluster.coordinator, server.workers.delivery];
  let restarted: Promise<unknown> = Promise.resolve();
  const killBoth = () =>
    (restarted = restarted.then(async () => {
      await Promise.all(victims.map((victim) => victim.killTree()));
      for (const victim of victims) await victim.start();
    }));

  // The forge has done each write, and nobody lives to hear so.
  const writes: string[] = [];
  let isOver = false;
  const killAfterNextWrite = () =>
    project.onNext(WRITE, async (forward) => {
      killAfterNextWrite();
      const reply = await forward();
      if (reply.status >= 400 || isOver) return reply;
      writes.push(
        project
          .requests(WRITE)
          .at(-1)!
          .line.replace(/^(\w+) .*\/(?=[a-z-]+(\/[\da-f]+)?$)/, '$1 ')
          .replace(/\/.*/, ''),
      );
      await killBoth();
      return reply;
    });
  killAfterNextWrite();
  for (const role of ['coder', 'fixer'] as const) {
    const script = project.scripts[role]!;
    project.scripts[role] = async (request) => killBoth().then(() => script(request));
  }

  try {
    await labelToMerge(opened, async () => void (await killBoth()));
  } finally {
    isOver = true;
    await restarted;
  }
  const times = (write: string) => writes.filter((one) => one === write).length;
  expect(['POST pulls', 'POST merge', 'POST statuses', 'POST git-receive-pack'].map(times)).toEqual([1, 1, 5, 6]);
}, 1_500_000);
