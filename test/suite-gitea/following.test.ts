// A server that stays with a pull request until it is merged, on a real Gitea.
import { labelToMerge, projectWithIntake, useFollowingServer } from '../support/label-to-merge';

const server = useFollowingServer();

test('a label leads to a merge of the tested tree, through a red check, a comment and a conflict', async () => {
  await labelToMerge(await projectWithIntake(server));
}, 300_000);
