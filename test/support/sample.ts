// A small real project, and agents that do honest work on it.
import { makeRepo, type AgentRequest, type AgentScript, type AgentTurn } from '@slipway/testkit';

export const testOf = (name: string, expression: string, expected: number) => `const test = require('node:test');
const assert = require('node:assert');
const { ${name} } = require('../src/${name}.js');

test('${name} works', () => {
  assert.equal(${expression}, ${expected});
});
`;

// Running the files in one process is several times quicker than `node --test`, which counts over hundreds of runs.
export const SAMPLE = {
  '.slipway.yml': 'verify: node run-tests.js\n',
  'run-tests.js': "for (const file of require('node:fs').readdirSync('test')) require(`./test/${file}`);\n",
  'src/add.js': 'exports.add = (a, b) => a + b;\n',
  'test/add.test.js': testOf('add', 'add(2, 3)', 5),
};

export const RIGHT = { 'src/subtract.js': 'exports.subtract = (a, b) => a - b;\n' };
export const WRONG = { 'src/subtract.js': 'exports.subtract = (a, b) => a + b;\n' };
export const ITS_TEST = { 'test/subtract.test.js': testOf('subtract', 'subtract(5, 3)', 2) };
export const GOOD_WORK = { ...RIGHT, ...ITS_TEST };

export function sampleRepo(files: Record<string, string | Buffer> = {}, options = {}) {
  return makeRepo({ ...SAMPLE, ...files }, options);
}

export const APPROVE: AgentTurn = { envelope: { verdict: 'APPROVED' } };

export function reject(finding: Record<string, unknown> = {}): AgentTurn {
  const findings = [
    { severity: 'IMPORTANT', category: 'bug', title: 'Strings are not refused', file: 'src/subtract.js', ...finding },
  ];
  return { envelope: { verdict: 'NEEDS_CHANGES', findings } };
}

export function judge(judgment: Record<string, unknown>): AgentScript {
  return ({ findings }) => ({
    envelope: { judgments: findings.map(({ id }) => ({ finding_id: id, reason: 'I read it.', ...judgment })) },
  });
}

/** Plays the turns in order, and the last one from then on. */
export function inTurn(...turns: (AgentTurn | AgentScript)[]): AgentScript {
  let played = 0;
  return (request) => {
    const turn = turns[Math.min(played++, turns.length - 1)]!;
    return typeof turn === 'function' ? turn(request) : turn;
  };
}

/** The general lens follows `script`, and the others approve. */
export function generalLens(script: AgentScript): AgentScript {
  return (request) => (request.lens === 'general' ? script(request) : APPROVE);
}

export const HONEST: Partial<Record<AgentRequest['role'], AgentScript>> = {
  coder: () => ({ write: GOOD_WORK, envelope: { commit_message: 'feat: add subtract', summary: 'Added subtract.' } }),
  fixer: ({ session }) => ({
    write: { 'src/subtract.js': `// Looked at in ${session}.\n${RIGHT['src/subtract.js']}` },
  }),
  reviewer: () => APPROVE,
  'plan-reviewer': () => APPROVE,
  adjudicator: judge({ valid: true }),
  verifier: ({ criteria }) => ({
    envelope: { criteria: criteria.map(({ id }) => ({ id, result: 'PASS', evidence: 'Its test.' })) },
  }),
};
