import { callAgent, codeBrief } from '../src/index';
import { DONE, rejection } from './harness';
import { prints, shellAgent } from './shell-agent';

test.each([
  [900, { cached_tokens: 900 }],
  [5000, { cached_tokens: 1000 }],
  [0, {}],
  [null, {}],
  ['many', {}],
])("a command agent's cached_tokens of %j is billed as %j", async (cached_tokens, billed) => {
  const agent = await shellAgent(prints({ ...DONE, usage: { tokens: 1000, cached_tokens, usd: 1 } }));
  const spent = [];
  const reporter = { trace: () => {}, gate: () => {}, spend: (usage) => spent.push(usage) };
  const brief = codeBrief(agent.job, { rules: [] });

  await callAgent({ ...agent, brief, reporter, signal: agent.cancel.signal, check: async () => [] });

  expect(spent).toStrictEqual([{ tokens: 1000, ...billed, usd: 1 }]);
});

test("a job's share of the budget counts a cached token as a tenth", async () => {
  const malformed = { status: 'success', usage: { tokens: 1000, cached_tokens: 1000 } };
  const { call, job, spent } = await shellAgent(prints(malformed), { allowance: { usd: null, tokens: 150 } });

  expect(await rejection(call(job))).toMatchObject({ failure: 'budget' });
  expect(spent.tokens).toBe(2000);
});
