// Runs with something to show on every page.
import type { AgentScript, AgentTurn } from '@slipway/testkit';
import { feature, queueOf } from '../../support/queue';
import { APPROVE, generalLens, inTurn, judge, reject, testOf } from '../../support/sample';
import { multiRepoChange } from '../../support/several';
import type { RoleScripts, Slipway } from '../../support/slipway';
import { namedRepo, type Stack } from './stack';

const paid =
  (script: AgentScript): AgentScript =>
  async (request) => {
    const turn = await script(request);
    return { ...turn, envelope: { ...turn.envelope, usage: { tokens: 21_000, usd: 0.11 } } };
  };

const adding = (name: string, code: string, call: string, expected: number): AgentTurn => ({
  write: { [`src/${name}.js`]: `exports.${name} = ${code};\n`, [`test/${name}.test.js`]: testOf(name, call, expected) },
  envelope: {
    commit_message: `feat: add ${name}`,
    summary: `Added ${name}, with a test.`,
    learnings: [{ kind: 'gotcha', text: 'Amounts are whole cents; round once, at the end.' }],
  },
});

const WORK: Record<string, AgentTurn> = {
  1: adding('discount', '(cents, percent) => cents - (cents * percent) / 100', 'discount(1000, 10)', 900),
  2: adding('tax', '(cents) => cents * 0.2', 'tax(1000)', 1200),
  3: adding(
    'total',
    "(cents) => require('./tax.js').tax(require('./discount.js').discount(cents, 10))",
    'total(1000)',
    1080,
  ),
};

export const PLAN = {
  title: 'Apply discounts and tax to the cart total',
  design: 'Each rule is a pure function of an amount in cents, in a file of its own.',
  criteria: [{ id: 'vc-1', description: 'Tax is charged on the discounted amount.' }],
  tasks: [
    { id: '1', title: 'Take off a percentage', description: 'Add discount(cents, percent).', depends_on: [] },
    { id: '2', title: 'Add sales tax', description: 'Add tax(cents), at 20%.', depends_on: [] },
    {
      id: '3',
      title: 'Work out the total',
      description: 'Discount first, then tax.',
      depends_on: ['1', '2'],
      criteria: ['vc-1'],
    },
  ],
};

const FINDINGS = [
  {
    severity: 'IMPORTANT',
    category: 'bug',
    title: 'A discount above 100% makes the total negative',
    file: 'src/discount.js',
    line: 1,
    detail: 'discount(1000, 150) gives -500. Cap the percentage at 100.',
  },
  { severity: 'MINOR', category: 'design', title: 'The tax rate is a bare number', file: 'src/tax.js' },
];

/** Three tasks, a gate that fails, tests that fail, a finding, and one fix for both. */
function plannedScripts(): RoleScripts {
  const write = {
    'src/tax.js': 'exports.tax = (cents) => Math.round(cents * 1.2);\n',
    'src/discount.js': 'exports.discount = (cents, percent) => cents - (cents * Math.min(percent, 100)) / 100;\n',
  };
  const scripts: RoleScripts = {
    planner: () => ({ envelope: PLAN }),
    coder: ({ task, turn }) => {
      const work = WORK[task!.id]!;
      return task!.id === '1' && turn === 1
        ? { ...work, envelope: { ...work.envelope, changed_files: ['src/discount.js'] } }
        : work;
    },
    reviewer: generalLens(
      inTurn(
        { envelope: { verdict: 'NEEDS_CHANGES', summary: 'One case is unguarded.', findings: FINDINGS } },
        APPROVE,
      ),
    ),
    adjudicator: judge({ valid: true, reason: 'Nothing bounds the percentage before it is used.' }),
    fixer: () => ({ write, envelope: { summary: 'Capped the discount, and made tax return the gross amount.' } }),
  };
  return Object.fromEntries(Object.entries(scripts).map(([role, script]) => [role, paid(script)]));
}

export const NO_FIX = () => ({ envelope: { summary: 'I see nothing to fix.' } });

export async function createSampleRuns(slipway: Slipway, { start, reaches }: Stack) {
  const project = (name: string, scripts: RoleScripts = {}) => slipway.project({ repo: namedRepo(name), scripts });
  const shop = project('shop', plannedScripts());
  const billing = project('billing', { reviewer: generalLens(() => reject()), fixer: NO_FIX });
  const checkout = project('checkout', { planner: () => ({ envelope: PLAN }) });
  const set = multiRepoChange(project('money'), project('invoices'));
  const queue = queueOf(project('reports'), [feature('daily'), feature('weekly', ['daily'])]);

  const begin = async (state: string, ...run: Parameters<Stack['start']>) =>
    (await reaches(await start(...run), state)).id;
  const [planned, blocked, waiting, parent, queued] = await Promise.all([
    begin('completed', shop, { input: PLAN.title, workflow: 'feature' }),
    begin('needs_human_review', billing),
    begin('waiting', checkout, { input: PLAN.title, workflow: 'feature', approve_plan: true }),
    begin('completed', set.all[0], { repos: set.all.map(({ repo }) => repo.dir) }),
    queue.run().then(({ id }): string => id),
  ]);
  return { planned, blocked, waiting, parent, queued };
}
