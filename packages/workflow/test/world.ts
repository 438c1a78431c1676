// Workers and agents that answer at random, for the simulation.
import type { Job, Outcome } from '@slipway/contracts';
import {
  alterationOf,
  baselineOf,
  commitOf,
  fileOf,
  findingOf,
  INSPECTION,
  mutationOf,
  planOf,
  taskOf,
  verificationOf,
  workOf,
} from './fixtures';

export const MIGRATION = 'db/migrations/1.sql';

export class Dice {
  constructor(private state: number) {}

  /** A linear congruential generator, with the weak low bits dropped. */
  next(): number {
    this.state = (Math.imul(this.state ^ (this.state >>> 15), 1_664_525) + 1_013_904_223) >>> 0;
    return (Math.imul(this.state, 0x9e3779b1) >>> 8) / 2 ** 24;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)];
  }
}

export class World {
  /** What each commit changes. Two commits with one patch hold the same change. */
  readonly patches = new Map<string, string>();
  /** The commits that a survey gave back. */
  readonly candidates = new Set<string>();
  private commits = 0;

  constructor(readonly dice: Dice) {}

  plan() {
    const { dice } = this;
    const ids = ['1', '2', '3', '4', '5'].slice(0, dice.pick([1, 2, 3, 5]));
    const tasks = ids.map((id, index) =>
      taskOf(
        id,
        ids.slice(0, index).filter(() => dice.chance(0.3)),
        [dice.pick(['a', 'b', 'c', 'd'])],
      ),
    );
    return planOf(tasks, { criteria: dice.chance(0.4) ? [{ id: 'vc-1', description: 'It works.' }] : [] });
  }

  /** One or two tasks for each repository. Now and then one is forgotten. */
  split(repos: string[]) {
    const { dice } = this;
    const places = repos.flatMap((repo) => Array(dice.chance(0.01) ? 0 : dice.pick([1, 1, 2])).fill(repo));
    const ids = places.map((_, index) => String(index + 1));
    const tasks = places.map((repo, index) => ({
      ...taskOf(
        ids[index],
        ids.slice(0, index).filter(() => dice.chance(0.3)),
        ['a'],
      ),
      repo,
    }));
    return planOf(tasks);
  }

  fault({ input }: Job, now: string): Outcome {
    const cause = this.dice.pick([
      'agent',
      'agent',
      'timeout',
      'transient',
      'transient',
      'needs_person',
      'lost_work',
      'parked',
      'garbage',
    ]);
    if (cause === 'garbage') return { type: 'done', output: { verdict: 'fine' } };
    if (cause !== 'parked')
      return {
        type: 'failed',
        cause,
        message: 'It broke.',
        lost: this.dice.pick([input.incoming ?? input.at, ...(input.neighbours ?? []).map(({ at }) => at)])?.sha,
      } as Outcome;
    const work = input.identity ? this.commit() : null;
    if (input.agent && this.dice.pick([true, false])) {
      const carry = { summary: 'So far.', work, question: { text: `Which, in ${input.id}?`, session: null } };
      return { type: 'parked', resume_at: new Date(0).toISOString(), carry };
    }
    return {
      type: 'parked',
      resume_at: new Date(Date.parse(now) + 3_600_000).toISOString(),
      carry: { summary: 'So far.', work },
    };
  }

  output({ kind, input }: Job): unknown {
    const { dice } = this;
    switch (kind) {
      case 'inspect':
        return {
          ...INSPECTION,
          config: { ...INSPECTION.config, mutants: dice.pick(['report', 'report', 'fix']) },
          branch_taken: dice.chance(0.1)
            ? { head: this.commit().sha, by: 'theirs', free_name: `${input.branch}-2` }
            : null,
        };
      case 'plan':
        return { plan: input.split_over.length > 0 ? this.split(input.split_over) : this.plan(), risks: [] };
      case 'read-step':
      case 'write-step':
      case 'run-step': {
        const work = kind !== 'read-step' && dice.chance(0.7) ? workOf(this.commit()) : null;
        return { envelope: { status: dice.chance(0.03) ? 'fail' : 'success', summary: 'Said.' }, work, handoff: null };
      }
      case 'check-task':
        return {
          expected: dice.pick([null, { fail_to_pass: [], always_failing: [] }]),
          summary: '',
          may_change: false,
        };
      case 'grade':
        return { solved: dice.chance(0.5), same_tree: false, summary: '' };
      case 'link':
        return {};
      case 'fix': {
        const explains = input.findings.some(({ source }) => source === 'proof') && dice.chance(0.7);
        const work = workOf(explains || dice.chance(0.07) ? input.at : this.commit());
        return explains ? { ...work, test_reasons: [{ file: 'a.js', reason: 'It was asked for.' }] } : work;
      }
      case 'old-tests':
        return { commit: input.at.sha, alterations: dice.chance(0.5) ? [alterationOf('fails')] : [], duration_ms: 1 };
      case 'code':
      case 'resolve':
        return workOf(dice.chance(0.07) ? input.at : this.commit());
      case 'integrate':
        return dice.chance(0.3) ? { type: 'conflict', files: ['a'] } : { type: 'integrated', commit: this.commit() };
      case 'adopt':
        return this.survey(
          this.commit(dice.chance(0.2) ? [...this.patches.values()].at(-1) : undefined),
          dice.pick(['a.js', 'b.js']),
        );
      case 'survey': {
        const archived = dice.chance(0.05);
        const folds = input.fixes.includes(input.at.sha) || dice.chance(0.1);
        const commit = archived ? this.commit() : folds ? this.commit(this.patches.get(input.at.sha)) : input.at;
        this.candidates.add(commit.sha);
        return { ...this.survey(commit, dice.chance(0.08) ? MIGRATION : 'a.js'), archived };
      }
      case 'test-base':
        return baselineOf(input, dice.chance(0.9));
      case 'verify': {
        const verification = verificationOf(dice.chance(0.02) ? this.commit().sha : input.at.sha, dice.chance(0.8));
        const [tests] = verification.commands;
        const isOld = tests.result === 'failed' && dice.chance(0.2);
        return {
          ...verification,
          commands: [{ ...tests, fails_at_base: isOld, only_old_failures: isOld }],
          alterations: dice.chance(0.03) ? [alterationOf('gone')] : [],
          mutation: mutationOf(dice.chance(0.3) ? [1] : []),
        };
      }
      case 'review':
        return { ...this.review(), shown: { files: dice.chance(0.02) ? [] : input.part.files, opaque: [] } };
      case 'review-plan':
        return this.review();
      case 'criteria':
        return {
          results: dice.chance(0.05)
            ? []
            : [{ id: 'vc-1', result: dice.pick(['PASS', 'PASS', 'PASS', 'FAIL', 'SKIP']), evidence: 'Seen.' }],
        };
      case 'adjudicate': {
        const ground = dice.pick(['false_positive', 'by_design']);
        return {
          judgments: input.findings.map(({ id }) => ({
            finding_id: id,
            valid: dice.chance(0.6),
            reason: 'Seen.',
            ground,
          })),
        };
      }
      case 'prepare': {
        const base = this.commit().sha;
        const { config, detected, rule_files } = INSPECTION;
        const rules = { config, detected, rule_files, base, rule_files_changed: dice.chance(0.2) };
        if (dice.chance(0.15))
          return { type: 'conflict', base, theirs: { sha: base, bundle: null }, files: ['a'], rules };
        if (dice.chance(0.6)) return { type: 'current' };
        return {
          type: 'moved',
          base,
          rules,
          commit: this.commit(dice.chance(0.7) ? this.patches.get(input.at.sha) : undefined),
        };
      }
      case 'publish': {
        if (dice.chance(0.05)) return { type: 'no_candidate' };
        if (dice.chance(0.15))
          return { type: 'branch_moved', head: this.commit().sha, related: dice.chance(0.5), free_name: 'free' };
        const commit = dice.chance(0.02) ? this.commit().sha : input.at.sha;
        return {
          type: 'delivered',
          delivery: {
            branch: input.target.branch,
            commit,
            pull_request: { number: 1, url: `https://forge.test/${input.repo.name}/1` },
            pushed: true,
            worktree: null,
          },
        };
      }
      default:
        throw new Error('The simulation has no answer for this kind of job.');
    }
  }

  private commit(patch?: string) {
    const commit = commitOf(++this.commits);
    this.patches.set(commit.sha, patch ?? commit.sha);
    return commit;
  }

  private survey(commit, path = 'a.js') {
    const patch_id = this.patches.get(commit.sha) ?? '';
    const files = patch_id ? [fileOf(path)] : [];
    return {
      commit,
      change: { commit: commit.sha, patch_id, files, delta_spec: false, edits_tests: this.dice.chance(0.1) },
    };
  }

  /** Now and then the verdict and the findings disagree. */
  private review() {
    const { dice } = this;
    const objects = dice.chance(0.2);
    const finding = findingOf(dice.pick(['One', 'Two', 'Three', 'Four']), { category: dice.pick(['bug', 'scope']) });
    const verdict = objects !== dice.chance(0.04) ? dice.pick(['NEEDS_CHANGES', 'CRITICAL_ISSUES']) : 'APPROVED';
    return { verdict, summary: 'Read.', findings: objects ? [finding] : [] };
  }
}
