import { Statement } from '@slipway/contracts';

export function statementFor(gitCommit: string, gitTree: string | undefined, predicate = {}): Statement {
  return Statement.parse({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: 'https://git.example.com/shop/cart', digest: { gitCommit, gitTree } }],
    predicateType: 'urn:slipway:statement:v1',
    predicate: {
      kind: 'delivery',
      run: { id: '4f9c2a', started_at: '2030-01-01T00:00:00.000Z' },
      repository: 'https://git.example.com/shop/cart',
      branch: 'feat/total',
      base: 'b'.repeat(40),
      commands: [{ purpose: 'verify', command: 'npm test', result: 'passed', summary: '2 ✓', fails_at_base: false }],
      replaced_commands: [],
      tolerated_failures: null,
      tested_with: [],
      review: { approved_commit: gitCommit, reviewers: [{ lens: 'general', agent: 'claude', model: 'opus' }] },
      waivers: [],
      residual_risks: [],
      ...predicate,
    },
  });
}
