import { anyOf, clip, JobFailed, oneLine } from '@slipway/contracts';
import { type KnownError, REFUSALS } from './refusals';
import { withoutCredentials } from './urls';

/** The first match counts. */
const KNOWN_ERRORS: readonly KnownError[] = [
  [
    /spawn git ENOENT|simple-git on a directory that does not exist/,
    'needs_person',
    'Install git, and check that the folder still exists.',
  ],
  [/no space left|quota exceeded/i, 'needs_person', 'Free some disk space, then resume the run.'],
  [
    /dubious ownership/,
    'needs_person',
    'If you trust its owner, add both the folder and the .git in it to safe.directory, ' +
      'since git asks for the second when Slipway fetches from there. Then try again.',
  ],
  [
    /cannot use bare repository/,
    'needs_person',
    'Run this in a checkout of it, or give --repo its path as a file:// URL.',
  ],
  [
    /possible repository corruption on the remote side/,
    'needs_person',
    'That repository lacks objects: mend it (git fsck names them) or use another clone, then try again.',
  ],
  [/mismatched algorithms|object format/, 'bad_input', 'Use a repository with SHA-1 object ids.'],
  [/It printed more than/, 'bad_input', 'Keep the change under 500 MB, for instance by ignoring generated files.'],
  [
    /invalid path|unable to index file/,
    'needs_person',
    'Resume the run with a note to leave out the file that git refuses.',
  ],
  [
    /BOM is (required|prohibited)|failed to encode|working-tree-encoding/,
    'agent',
    'Save the file in the working-tree-encoding that .gitattributes gives it.',
  ],
  [/exists; cannot create/, 'needs_person', 'Rename the branch that is in the way, or choose another name.'],
  [/\.lock': File exists/, 'transient', 'If no other git command is running there, delete that lock file.'],
  [
    /host key verification failed/i,
    'needs_person',
    'Connect to the host once with ssh to accept its key, then resume the run.',
  ],
  [
    /error: 407|407 from proxy|tunnel failed, response 407/i,
    'needs_person',
    "Put the proxy's login in its address, in HTTP_PROXY or HTTPS_PROXY, then resume the run.",
  ],
  ...REFUSALS,
  [/certificate/i, 'needs_person', "Give git the server's CA certificate (http.sslCAInfo), then resume the run."],
  [
    /authentication failed|could not read (username|password)|permission denied \(|access denied|permission to .* denied|error: 40[13]/i,
    'needs_person',
    'Give git access that needs no prompt (a valid token under forges, ' +
      'an SSH agent or a credential helper), then resume the run.',
  ],
  [
    anyOf(
      [
        /repository .*not found|cannot find repository|repository does not exist/,
        /does not appear to be a git repository|transport '.*' not allowed|unable to find remote helper/,
      ],
      'im',
    ),
    'bad_input',
    "Check the repository's address, and that you may read it.",
  ],
  [
    /hook declined|protected branch|\[remote rejected\](?!.*(failed to update ref|cannot lock))|permission denied/i,
    'needs_person',
    "Meet the repository's rules or get permission to write there, then resume the run.",
  ],
  [
    /would be overwritten|not concluded your merge|unmerged files|resolve your current index/,
    'needs_person',
    'Finish or set aside the work in the checkout, then resume the run.',
  ],
  [
    /could not resolve|connect|broken pipe|timed out|hung up|early EOF/i,
    'transient',
    'Check the network and the server if this goes on.',
  ],
  // The connection was made, so the server has said no, in words that are not known here.
  [
    /could not read from remote repository|remote error:/i,
    'needs_person',
    'Settle what the server says, then resume the run.',
  ],
];

export function gitFailure(args: readonly string[], subject: string, stderr: string): JobFailed {
  // A branch or a repository can be called anything, such as fix/certificate-error.
  const said = withoutNames(stderr, args, subject);
  const [, cause, remedy] = KNOWN_ERRORS.find(([pattern]) => pattern.test(said)) ?? [];
  const detail = clip(oneLine(withoutCredentials(stderr.replace(/^hint:.*$/gm, ''))), 600).replace(/\.$/, '');
  const advice = remedy ?? 'If this goes on, check the repository with git fsck.';
  return new JobFailed(
    cause ?? 'transient',
    `git ${args[0]} failed for ${withoutCredentials(subject)}: ${detail}. ${advice}`,
  );
}

function withoutNames(stderr: string, args: readonly string[], subject: string): string {
  const branch = args[0] === 'push' ? args.at(-1)?.split(':refs/heads/')[1] : undefined;
  const names = [subject, branch ?? ''].filter((name) => /[/-]/.test(name) && name.length > 3);
  return names.reduce((text, name) => text.replaceAll(name, 'NAME'), stderr);
}
