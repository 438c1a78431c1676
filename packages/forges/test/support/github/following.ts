import { openFollowing, ResponseCache } from '../../../src';
import type { FollowedGitHub } from './followed-github';

export function followingOf(github: FollowedGitHub, cache = new ResponseCache()) {
  const forges = [{ ...github.entry, token_env: 'TOKEN' }];
  return openFollowing({ url: github.url, forges, env: { TOKEN: github.token }, cache })!;
}
