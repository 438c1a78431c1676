// packages/contracts/src/events.ts
import { z as z19 } from "zod";

// packages/contracts/src/api.ts
import { z as z12 } from "zod";

// packages/contracts/src/code.ts
import { z as z2 } from "zod";

// packages/contracts/src/fields.ts
import { z } from "zod";
var Sha = z.string().regex(/^[0-9a-f]{7,64}$/);
var Instant = z.iso.datetime();
function spelling(word2) {
  return word2.trim().toLowerCase().replace(/[\s-]+/g, "_");
}
function word(words) {
  const canonical = (value) => typeof value === "string" ? words.find((known) => spelling(known) === spelling(value)) ?? value : value;
  return z.preprocess(canonical, z.enum(words));
}
function orElse(schema, fallback) {
  return schema.nullish().transform((value) => value ?? structuredClone(fallback));
}

// packages/contracts/src/code.ts
var BlobRef = z2.string().min(1);
var Repo = z2.object({
  name: z2.string(),
  /** The repository as given: an absolute path, or a URL with no credentials in it. */
  location: z2.string(),
  /** Whether `location` is somebody's working copy. */
  checkout: z2.boolean(),
  /** A checkout's remote, with no credentials in it. */
  remote: z2.string().nullable()
});
var Commit = z2.object({ sha: Sha, bundle: BlobRef.nullable() });
var ChangedFile = z2.object({
  path: z2.string(),
  status: z2.enum(["added", "modified", "deleted", "renamed"]),
  old_path: z2.string().nullable(),
  binary: z2.boolean(),
  /** Size of this file's part of the patch. */
  patch_bytes: z2.int()
});
var Change = z2.object({
  commit: Sha,
  /** From `git patch-id --verbatim`, binary files included; empty when nothing changed. */
  patch_id: z2.string(),
  files: z2.array(ChangedFile),
  /** Whether the change holds an OpenSpec delta spec. */
  delta_spec: z2.boolean()
});
var Commands = z2.object({
  setup: z2.string().nullable(),
  verify: z2.string().nullable(),
  format: z2.string().nullable(),
  checks: z2.record(z2.string(), z2.string())
});

// packages/contracts/src/contract.ts
import { z as z6 } from "zod";

// packages/contracts/src/config.ts
import { z as z3 } from "zod";
var ROLES = [
  "planner",
  "plan-reviewer",
  "coder",
  "fixer",
  "reviewer",
  "adjudicator",
  "verifier",
  "scout",
  "documenter"
];
var Role = z3.enum(ROLES);
var Text = z3.string().trim().min(1);
var VariableName = z3.string().regex(/^[A-Za-z_][A-Za-z0-9_]*$/, "must be the name of an environment variable");
var HttpUrl = z3.url({ protocol: /^https?$/ });
var AgentProgram = word(["pi", "claude", "codex", "command"]);
var AgentEntry = z3.strictObject({
  use: AgentProgram.optional(),
  model: Text.optional(),
  thinking: word(["off", "minimal", "low", "medium", "high", "xhigh"]).optional(),
  command: z3.array(z3.string()).min(1).optional(),
  pass_env: z3.array(VariableName).optional(),
  base_url: HttpUrl.optional(),
  prompt: Text.optional(),
  tools: z3.array(Text).optional(),
  extensions: z3.array(Text).optional()
});
var AgentSpec = AgentEntry.extend({ use: AgentProgram });
var Times = z3.int().min(0).max(100);
var Seconds = z3.number().positive().max(604800);
var Limits = z3.strictObject({
  review_rounds: Times.default(3),
  test_rounds: Times.default(3),
  plan_rounds: Times.default(3),
  corrections: Times.default(2),
  agent_retries: Times.default(2),
  parallel_tasks: z3.int().min(1).default(5),
  parallel_repos: z3.int().min(1).default(3),
  /** Whether a queue goes on to its next feature unasked, and after how many it stops. */
  auto_continue: z3.boolean().default(true),
  max_iterations: z3.int().min(1).default(10),
  agent_timeout_s: Seconds.default(1800),
  command_timeout_s: Seconds.default(1800),
  lease_s: Seconds.min(1).default(30),
  /** A rate limit that lasts longer than this parks the job. */
  rate_limit_wait_s: Seconds.default(60),
  /** A diff larger than this is reviewed in parts. */
  review_part_bytes: z3.int().min(1e3).default(15e4),
  retention_days: z3.number().positive().default(30),
  budget_usd: z3.number().positive().optional(),
  budget_tokens: z3.int().positive().optional()
});
var SandboxMode = word(["auto", "required", "off"]);
var RiskTier = word(["low", "medium", "high"]);
var ForgeEntry = z3.strictObject({
  type: word(["github", "gitlab", "gitea"]),
  url: HttpUrl,
  token_env: VariableName.optional(),
  token_file: Text.optional(),
  read_token_env: VariableName.optional(),
  read_token_file: Text.optional(),
  app: z3.strictObject({ id: z3.union([z3.int(), Text]), private_key_file: Text }).optional()
});
var RepoEntry = z3.strictObject({
  match: Text,
  pass_env: z3.array(VariableName).default([]),
  mounts: z3.array(Text).default([])
});
var ServerUrl = HttpUrl.regex(/^[^@?#]*$/, "must hold no password, token or query");
var SyncMoment = word(["start", "change", "feature"]);
var SyncConfig = z3.strictObject({
  url: ServerUrl,
  token_env: VariableName.default("SLIPWAY_SYNC_TOKEN"),
  on: z3.array(SyncMoment).default([])
});
var WebhookEntry = z3.strictObject({
  url: HttpUrl.max(2e3).regex(/^(?!\w+:\/\/[^/?#]*@)/, "must hold no user or password"),
  secret_env: VariableName,
  /** Left out, every event is sent. */
  types: z3.array(z3.string().regex(/^slipway\.(\*|\w+\.(\w+|\*))$/, "must be a type such as slipway.run.blocked or slipway.run.*")).min(1).optional()
});
var ApiLimits = z3.strictObject({
  requests_per_minute: z3.int().min(1).default(3e4),
  runs_per_minute: z3.int().min(1).default(600),
  open_requests: z3.int().min(1).default(2e3),
  anonymous_per_minute: z3.int().min(1).default(600)
});
var Config = z3.strictObject({
  agents: z3.partialRecord(z3.enum(["default", ...ROLES]), AgentEntry).default({}),
  sandbox: SandboxMode.default("auto"),
  concurrency: z3.int().min(1).max(1e3).default(5),
  autonomy: RiskTier.default("medium"),
  limits: Limits.prefault({}),
  forges: z3.array(ForgeEntry).default([]),
  repos: z3.array(RepoEntry).default([]),
  knowledge_sync: SyncConfig.optional(),
  webhooks: z3.array(WebhookEntry).refine((entries) => new Set(entries.map(({ url }) => url)).size === entries.length, "must name each url only once").default([]),
  api: ApiLimits.prefault({})
});
var RepoConfig = z3.strictObject({
  setup: Text.optional(),
  verify: Text.optional(),
  format: Text.optional(),
  checks: z3.record(Text, Text).default({}),
  protected: z3.array(Text).default([]),
  require_failing_test: z3.boolean().default(false),
  risk: z3.partialRecord(z3.enum(["low", "medium", "high"]), z3.array(Text)).default({})
});
var Confinement = z3.object({ sandbox: SandboxMode, pass_env: z3.array(z3.string()), mounts: z3.array(z3.string()) });
var Settings = z3.object({
  agents: z3.record(Role, AgentSpec),
  limits: Limits,
  autonomy: RiskTier,
  confinement: Confinement,
  /** For a run over several repositories: each one's, by its name. */
  confinements: z3.record(z3.string(), Confinement).optional(),
  forges: z3.array(ForgeEntry)
});

// packages/contracts/src/envelopes.ts
import { z as z4 } from "zod";
var Sentence = z4.string().trim().min(1);
var Id = z4.preprocess((value) => typeof value === "number" ? String(value) : value, Sentence);
var text = (description) => orElse(z4.string(), "").describe(description);
var maybe = (schema, description) => schema.nullish().transform((value) => value ?? null).describe(description);
var list = (item, description) => orElse(z4.array(item), []).describe(description);
var Envelope = z4.object({
  status: word(["success", "fail"]).describe('"fail" only if you could not do the job at all; say why in summary'),
  summary: text("What you did or found, in a few sentences"),
  artifacts: list(z4.string(), "Paths of files that you made for others to read, in the workspace or the hand-off folder"),
  notes_for_next_agent: text("What the next agent needs to know and cannot see in the code")
});
var DIMENSIONS = ["constraint", "code", "correctness", "performance", "security"];
var Dimension = word(DIMENSIONS);
var PlannerEnvelope = Envelope.extend({
  title: Sentence.describe("The change as a whole, in one line"),
  tasks: z4.array(
    z4.object({
      id: Id,
      title: Sentence,
      description: text("All that an agent who has read nothing else needs in order to do this task, tests included"),
      depends_on: maybe(
        z4.array(Id),
        "Ids of the tasks whose code this one needs: [] for none. Left out, it follows the task before"
      ),
      files: list(z4.string(), "Files that it creates or changes"),
      repo: maybe(z4.string(), "The repository that it belongs to, where there are several"),
      criteria: list(Id, "Ids of the acceptance criteria that it fulfils")
    })
  ),
  criteria: list(
    z4.object({ id: Id, description: Sentence, dimension: maybe(Dimension, "What kind of quality it is about") }),
    "Acceptance criteria: the Nth has the id vc-N"
  ),
  evaluation: text("What you found in the repository that shapes the plan"),
  design: text("The design that all tasks share: names, interfaces, data"),
  contract: text("Only where there are several repositories: all that one offers and another uses, exactly"),
  risks: orElse(z4.union([z4.array(z4.string()), z4.string().transform((risk) => [risk])]), []).describe("What could go wrong")
});
var TestChange = z4.object({ file: Sentence, reason: Sentence });
var CoderEnvelope = Envelope.extend({
  changed_files: z4.array(z4.string()).describe("Every file added, changed or deleted since this job began, from the repository root"),
  commit_message: text('A conventional commit message, such as "fix: reject empty names"'),
  test_changes: list(
    TestChange,
    "Each test that you deleted, skipped or focused, and any change to how tests run, with the reason"
  ),
  concerns: orElse(z4.union([z4.array(z4.string()), z4.string().transform((concern) => [concern])]), []).describe(
    "Doubts that a reviewer should know of"
  ),
  learnings: list(
    z4.object({ kind: z4.string(), text: z4.string() }),
    "What later work here should know; kind is pattern, gotcha or decision"
  )
});
var VERDICTS = ["APPROVED", "NEEDS_CHANGES", "CRITICAL_ISSUES"];
var Verdict = word(VERDICTS);
var SEVERITIES = ["MINOR", "IMPORTANT", "CRITICAL"];
var ReportedFinding = z4.object({
  severity: word(SEVERITIES),
  title: Sentence.describe("The problem, in one line"),
  category: word(["bug", "security", "scope", "tests", "design", "standards", "performance"]),
  file: maybe(z4.string(), "Path from the repository root"),
  line: maybe(z4.int(), "Line in the new version of the file"),
  detail: text("When it goes wrong, and what would put it right"),
  repeats: maybe(Id, "The id of an earlier finding, if this is the same problem")
});
var ReviewerEnvelope = Envelope.extend({
  verdict: Verdict.describe("APPROVED if and only if no finding blocks"),
  findings: list(ReportedFinding, "Every problem that you found")
});
var Judgment = z4.object({
  finding_id: Id,
  valid: z4.boolean(),
  reason: Sentence.describe("The evidence in the code for your judgment"),
  ground: maybe(
    word(["false_positive", "out_of_scope", "by_design", "suggestion", "pre_existing"]),
    "Required when valid is false"
  ),
  user_approval: maybe(Id, "The id of the recorded scope change that covers this finding, if one does")
}).refine((judgment) => judgment.valid || judgment.ground !== null, {
  path: ["ground"],
  message: "required when valid is false"
});
var AdjudicatorEnvelope = Envelope.extend({ judgments: z4.array(Judgment).describe("One for each finding") });
var CriterionResult = z4.object({
  id: Id,
  result: word(["PASS", "FAIL", "SKIP"]),
  evidence: Sentence.describe("The test, command or code that shows it")
});
var VerifierEnvelope = Envelope.extend({
  criteria: z4.array(CriterionResult).describe("One for each criterion"),
  // Models give these two in many shapes, and none is worth another turn.
  dimensions: z4.unknown().optional().describe(
    "Only under a contract: an object with, for each dimension, its `status` (pass or fail) and its `findings` (strings)"
  ),
  contract_failed: z4.unknown().optional().describe("Only under a contract: false, or a sentence on why no rework of the code could meet it")
});

// packages/contracts/src/plan.ts
import { z as z5 } from "zod";
var Task = z5.object({
  id: z5.string(),
  title: z5.string(),
  /** The task's whole text. */
  description: z5.string(),
  depends_on: z5.array(z5.string()),
  files: z5.array(z5.string()),
  criteria: z5.array(z5.string()),
  /** Ticked off before the run began. */
  done: z5.boolean(),
  /** Where there are several: the name of its repository, from whose root its `files` are. */
  repo: z5.string().optional()
});
var Criterion = z5.object({ id: z5.string(), description: z5.string() });
var ScopeChange = z5.object({ id: z5.string(), text: z5.string(), by: z5.string() });
var Plan = z5.object({
  title: z5.string(),
  /** What the plan says for all of its tasks. */
  header: z5.string(),
  tasks: z5.array(Task),
  criteria: z5.array(Criterion),
  scope_changes: z5.array(ScopeChange),
  /** The commit that the plan was written against. */
  base_sha: z5.string().nullable()
});

// packages/contracts/src/contract.ts
var FOLDER_STATES = [
  "DRAFT",
  "PLANNING",
  "REVIEWING",
  "REVIEWED",
  "EXECUTING",
  "EXECUTED",
  "VERIFYING",
  "VERIFIED"
];
var FolderState = word(FOLDER_STATES);
var Phase = word(["plan", "review", "execute", "verify"]);
var Names = z6.array(z6.string().trim().min(1));
var ByTier = z6.partialRecord(z6.enum(["low", "medium", "high"]), Names);
var Contract = z6.object({
  riskTierRules: ByTier,
  taskRiskTier: RiskTier,
  mergePolicy: z6.object({ requiredChecks: z6.union([Names, ByTier]) }),
  verificationCriteria: z6.array(z6.object({ id: z6.string(), dimension: Dimension, description: z6.string() }))
});
var Papers = z6.object({ evaluation: z6.string(), design: z6.string(), criteria: Contract.shape.verificationCriteria });
var Assessment = z6.object({
  findings: z6.array(z6.object({ dimension: Dimension, text: z6.string() })),
  /** Why no rework could meet the contract as it stands, if that is so. */
  contract_failed: z6.string().nullable()
});
var Verifies = z6.object({
  criteria: z6.array(CriterionResult.extend({ dimension: Dimension })),
  dimensions: z6.record(z6.string(), z6.object({ status: word(["pass", "fail"]), findings: z6.array(z6.string()) })),
  overall: word(["pass", "fail"])
});
var Sentences = z6.preprocess((said) => typeof said === "string" ? [said].filter(Boolean) : said, z6.array(z6.string()));
var StoredVerifies = z6.object({
  criteria: z6.array(CriterionResult.extend({ evidence: orElse(z6.string(), "") })),
  dimensions: orElse(z6.partialRecord(Dimension, z6.object({ findings: orElse(Sentences, []) })), {})
});
var FolderRecord = z6.looseObject({
  state: FolderState,
  last_phase: z6.string().optional(),
  updated_at: z6.string().optional(),
  /** The run that the folder was last written from, and how many of its moves and plans the folder shows. */
  run: z6.string().optional(),
  moves: z6.int().min(0).optional(),
  plans: z6.int().min(0).optional(),
  branch: z6.string().optional(),
  work_commit: Sha.optional(),
  work_base: Sha.optional(),
  /** The patch id of the change that passed. */
  verified_change: z6.string().optional(),
  /** A fingerprint of the criteria that it passed. */
  verified_criteria: z6.string().optional(),
  /** The required checks that a person has to do. */
  pending_checks: z6.array(z6.string()).optional(),
  /** The tasks that the run had done. */
  ticked: z6.array(z6.string()).default([]),
  /** The files that hold a person's text. */
  by_hand: z6.array(z6.string()).default([]),
  /** Of each file as the run knows it. */
  fingerprints: z6.record(z6.string(), z6.string()).default({})
});
var FolderMove = z6.object({ from: FolderState, to: FolderState, phase: Phase, reason: z6.string(), time: Instant });
var FolderReading = z6.strictObject({
  /** From the repository's root. With the repository, it names the run. */
  path: z6.string().min(1),
  state: FolderState,
  /** The run that the folder was last written from, and how many of that run's moves it shows. */
  written: z6.strictObject({ run: z6.string(), moves: z6.int() }).nullable(),
  /** Whether a person has changed any of its files since then. */
  edited: z6.boolean(),
  /** tasks.md, with design.md as its header and the contract's criteria. Needed from REVIEWING on, as is `contract`. */
  plan: Plan.nullable(),
  contract: Contract.nullable(),
  /** In PLANNING, why the plan went back; in EXECUTING, what is to be reworked. */
  reasons: z6.array(z6.string()),
  /** Whether `reasons` has boxes that a person added to verifies.md, for which the run has no finding. */
  asks_more: z6.boolean().optional(),
  /** The work commit that state.md names. */
  work: Sha.nullable(),
  /** The commit that it was built on, which the base branch may have left behind. */
  work_base: Sha.optional(),
  /** Every phase that is left, and not only the next. */
  all: z6.boolean()
});
var ContractView = z6.object({
  state: FolderState,
  moves: z6.array(FolderMove),
  /** Whether the run has done the phase that it was asked for, and waits only to be asked for the next. */
  between_phases: z6.boolean(),
  /** Counts the plans that the planner has made, so that a folder's plan is rewritten only for a new one. */
  plans_made: z6.int(),
  papers: Papers.nullable(),
  contract: Contract.nullable(),
  plan_review: z6.object({
    approved: z6.boolean(),
    summary: z6.string(),
    findings: z6.array(z6.object({ title: z6.string(), detail: z6.string(), blocking: z6.boolean() }))
  }).nullable(),
  /** Of the last verify phase that reached a verdict. */
  verifies: Verifies.nullable(),
  /** A check with no command is manual. */
  checks: z6.array(
    z6.object({ name: z6.string(), command: z6.string().nullable(), result: z6.enum(["passed", "failed", "not-run", "pending"]) })
  ),
  work: z6.object({ commit: Commit, base: Sha, patch_id: z6.string().nullable() }).nullable()
});

// packages/contracts/src/evidence.ts
import { z as z7 } from "zod";
var Check = z7.object({ item: z7.string(), ok: z7.boolean(), note: z7.string() });
var GateReport = z7.object({ gate: z7.string(), turn: z7.int(), checks: z7.array(Check) });
var Usage = z7.object({ tokens: z7.number().min(0), usd: z7.number().min(0) });
var CommandRun = z7.object({ command: z7.string(), result: z7.enum(["passed", "failed", "not-run"]), summary: z7.string() });
var VerifiedCommand = CommandRun.extend({
  purpose: z7.enum(["setup", "check", "verify"]),
  /** The end of what a failed command printed. */
  output: z7.string(),
  fails_at_base: z7.boolean()
});
var Verification = z7.object({
  commit: Sha,
  commands: z7.array(VerifiedCommand),
  /** How the changed tests did on the base, with none of the other changes. */
  proof: z7.enum(["fail_at_base", "pass_at_base", "no_tests_changed", "only_tests_changed", "tests_inline", "not_run"]),
  /** Tracked files that the commands rewrote, lock files aside. */
  rewritten: z7.array(z7.string())
});
var Lens = z7.enum(["general", "security", "standards", "integration", "spec"]);
var ReviewPart = z7.object({
  number: z7.int(),
  of: z7.int(),
  files: z7.array(z7.string()),
  slice: z7.object({ number: z7.int(), slices: z7.int() }).nullable()
});
var Finding = ReportedFinding.omit({ repeats: true }).extend({
  id: z7.string(),
  source: z7.enum(["review", "criterion", "proof", "verification"]),
  status: z7.enum(["open", "valid", "dismissed", "fixed", "waived", "noted"]),
  judgment: Judgment.nullable()
});

// packages/contracts/src/delivery.ts
import { z as z8 } from "zod";
var Mode = z8.enum(["full", "lite"]);
var Delivery = z8.object({
  branch: z8.string(),
  /** The head of the branch or pull request, as read back after the write. */
  commit: Sha,
  pull_request: z8.object({ number: z8.int(), url: z8.string() }).nullable(),
  pushed: z8.boolean(),
  worktree: z8.string().nullable()
});
var Target = z8.object({
  mode: Mode,
  branch: z8.string(),
  base_branch: z8.string().nullable(),
  /** Whether to open a pull request. */
  forge: z8.boolean(),
  push: z8.boolean(),
  draft: z8.boolean(),
  worktree: z8.boolean()
});

// packages/contracts/src/queue.ts
import { z as z9 } from "zod";
var Feature = z9.object({
  id: z9.string(),
  title: z9.string(),
  /** All that its agents are told: the title, the description, the criteria and any subtasks. */
  text: z9.string(),
  criteria: z9.array(Criterion),
  depends_on: z9.array(z9.string()),
  /** Complete before the run began. */
  done: z9.boolean(),
  /** Where an earlier run of the same file delivered it. */
  delivered: z9.object({ branch: z9.string(), commit: Sha }).nullable().default(null)
});
var QueueWishes = z9.strictObject({
  auto_continue: z9.boolean().optional(),
  max_iterations: z9.int().min(1).optional(),
  review_rounds: z9.int().min(0).optional(),
  /** False: nothing is committed to the repository, and each feature stops once it is accepted. */
  auto_commit: z9.boolean().optional(),
  models: z9.partialRecord(Role, z9.string().trim().min(1)).optional(),
  /** False: no knowledge is exchanged with another server for this queue. */
  sync_knowledge: z9.boolean().optional()
});
var FeatureQueue = z9.object({ path: z9.string(), features: z9.array(Feature), wishes: QueueWishes });

// packages/contracts/src/result.ts
import { z as z10 } from "zod";
var Identity = z10.discriminatedUnion("kind", [
  z10.object({ kind: z10.literal("instruction"), sha256_12: z10.string().regex(/^[0-9a-f]{12}$/) }),
  z10.object({ kind: z10.literal("plan"), path: z10.string(), problem_id: z10.string().nullable() })
]);
var Status = z10.enum(["SUCCESS", "FAILED", "BLOCKED"]);
var ShaOrNone = z10.union([Sha, z10.literal("none")]);
var RunResult = z10.object({
  status: Status,
  input_identity: Identity,
  branch: z10.string(),
  delivery: z10.string(),
  delivered_ref: ShaOrNone,
  review_verdict: z10.enum([...VERDICTS, "NOT_RUN"]),
  test_verified_ref: ShaOrNone,
  test_evidence: CommandRun,
  tasks_completed: z10.string().regex(/^\d+\/\d+$/),
  changed_files: z10.array(z10.string()),
  commands_run: z10.array(CommandRun),
  residual_risks: z10.array(z10.string()),
  clean_worktree: z10.boolean(),
  blocker: z10.string().optional()
});
var RunState = z10.enum([
  "pending",
  "planning",
  "plan_review",
  "coding",
  "qa_review",
  "qa_fix",
  "parked",
  "ready",
  "delivering",
  "completed",
  "failed",
  "cancelled",
  "waiting",
  "paused",
  "needs_human_review"
]);
var Question = z10.object({
  id: z10.enum([
    "input_kind",
    "unreadable_url",
    "no_token",
    "default_branch",
    "branch_exists",
    "no_tests",
    "stale_plan",
    "approve_plan",
    "several_repos",
    "child_stopped"
  ]),
  text: z10.string(),
  /** `value` says what a choice needs as its `--value`. */
  choices: z10.array(z10.object({ id: z10.string(), label: z10.string(), value: z10.string().optional() })),
  /** The child run whose question this is. An answer to its parent goes to it. */
  child: z10.string().optional()
});
var InputKind = z10.enum(["instruction", "plan", "issue"]);
var RunSummary = z10.object({
  id: z10.string(),
  repo: z10.string(),
  state: RunState,
  /** Null while the run is working. */
  result: RunResult.nullable(),
  get children() {
    return z10.array(RunSummary);
  },
  title: z10.string(),
  created_at: z10.string(),
  cost: z10.object({ tokens: z10.number(), usd: z10.number() }),
  input_kind: InputKind.optional(),
  /** In tasks or, of a queue, in features. */
  progress: z10.object({ done: z10.int(), total: z10.int() }).optional(),
  resume_at: z10.string().optional(),
  question: Question.optional(),
  /** How to go on from a stop. */
  next: z10.string().optional(),
  /** Of a child: its parent's id, and its name there. */
  parent: z10.string().optional(),
  name: z10.string().optional(),
  /** Of a parent: what its children are. */
  children_are: z10.enum(["repositories", "features"]).optional(),
  /** Of a workflow with no `deliver`: its last envelope, null until there is one. Such a run completes with no `result`. */
  envelope: z10.record(z10.string(), z10.unknown()).nullable().optional()
});

// packages/contracts/src/trace.ts
import { z as z11 } from "zod";
var TraceKind = z11.enum(["log", "warning", "tool", "prompt", "envelope", "output"]);
var TraceRecord = z11.object({
  /** Unique, so that a record that arrives twice is stored once. */
  id: z11.string(),
  run_id: z11.string(),
  job_id: z11.string(),
  label: z11.string(),
  time: Instant,
  kind: TraceKind,
  /** One line. */
  text: z11.string(),
  /** The prompt, envelope or output itself. */
  detail: z11.string().optional()
});

// packages/contracts/src/api.ts
var Text2 = z12.string().trim().min(1);
var Remark = Text2.max(1e5);
var RunOptions = z12.object({
  base: Text2.optional(),
  branch: Text2.optional(),
  mode: Mode.default("full"),
  setup: Text2.optional(),
  verify: Text2.optional(),
  agent: Text2.optional(),
  model: Text2.optional(),
  push: z12.boolean().default(false),
  draft: z12.boolean().default(false),
  worktree: z12.boolean().default(false),
  approve_plan: z12.boolean().default(false),
  autonomous: z12.boolean().default(false),
  skip_gates: z12.boolean().default(false)
});
var RunRequest = z12.strictObject({
  /** An instruction, an issue's URL, or the text of a plan. */
  input: z12.string(),
  as: z12.enum(["plan", "instruction"]).optional(),
  /** For a plan: its path from the repository root. */
  plan_path: Text2.optional(),
  /** A URL. The embedded stack also takes a path, or what the CLI found out about one. */
  repo: z12.union([Text2, Repo]),
  /** For a change in several repositories: all of them, `repo` first. */
  repos: z12.array(z12.union([Text2, Repo])).optional(),
  /**
   * What a plan's words for repositories stand for, where they are no URL and no name of one in `repos`.
   * `name` is a master plan's Repo cell, a `Repo:` field, or the start of a path, such as `../lib`.
   */
  plan_repos: z12.array(z12.strictObject({ name: Text2, repo: z12.union([Text2, Repo]) })).optional(),
  /** For a master plan: the text of each row's sub-plan. `name` is the row's Repo cell. */
  sub_plans: z12.array(z12.strictObject({ name: Text2, text: z12.string() })).optional(),
  /** A built-in workflow's name, or the text of a workflow file. */
  workflow: z12.union([Text2, z12.strictObject({ file: Text2, text: z12.string() })]).optional(),
  /** Makes `input` the text of a features.json, at that path. The workflow, `feature` by default, is each feature's. */
  queue: z12.strictObject({ path: Text2, wishes: QueueWishes.default({}) }).optional(),
  /** Makes `input` the context.md of a task folder. The workflow is `contract` by default. */
  folder: FolderReading.optional(),
  ...RunOptions.shape,
  fresh: z12.boolean().default(false),
  /** Embedded stack only: the configuration file for this run. */
  config_file: Text2.optional()
});
var Assignment = z12.object({
  kind: InputKind,
  /** The exact text: the instruction, the plan, or the issue's canonical URL. */
  text: z12.string(),
  identity: Identity,
  /** The plan as read. On an instruction, it means that the text could be a plan too, which is a question. */
  plan: Plan.nullable(),
  /** The acceptance criteria that an instruction lists. */
  criteria: z12.array(Criterion)
});
var Submission = RunSummary.extend({
  submission: z12.enum(["created", "joined", "resumed", "reported"]),
  sequence: z12.int()
});
var RunEvidence = z12.object({
  verification: Verification.extend({ passed: z12.boolean() }).nullable(),
  /** `commit` is the one that the reviewers read. It is not the head after a rebase that left the change as it was. */
  review: z12.object({ commit: Sha, verdict: Verdict, approved: z12.boolean() }).nullable(),
  patch_id: z12.string().nullable(),
  delivery: Delivery.nullable()
});
var RunDetail = RunSummary.extend({
  sequence: z12.int(),
  workflow: z12.string(),
  repository: Repo,
  branch: z12.string().nullable(),
  base: z12.string().nullable(),
  head: Commit.nullable(),
  plan: Plan.nullable(),
  tasks: z12.array(z12.object({ id: z12.string(), title: z12.string(), status: z12.enum(["pending", "running", "done"]) })),
  findings: z12.array(Finding),
  /** Labels of the jobs that are queued or running. */
  jobs: z12.array(z12.string()),
  /** How many times the change has been reviewed. */
  reviews: z12.int(),
  evidence: RunEvidence.default({ verification: null, review: null, patch_id: null, delivery: null }),
  contract: ContractView.optional(),
  /** Of a queue. `run` is the feature's child run, once it has one; `held` means that a feature it needs has stopped. */
  features: z12.array(Feature.extend({ status: z12.enum(["pending", "held", "running", "stopped", "done"]), run: z12.string().nullable() })).optional()
});
var RunPage = z12.object({ runs: z12.array(RunSummary), next: z12.string().nullable() });
var StoredTrace = TraceRecord.extend({
  position: z12.int(),
  /** Its `detail` was left out, and `GET /runs/:id/logs/:position` has it. */
  has_detail: z12.literal(true).optional()
});
var STEERING = {
  pause: z12.strictObject({}),
  cancel: z12.strictObject({}),
  answer: z12.strictObject({ choice: Text2.max(100), value: Remark.optional() }),
  /** `plan` is the text of an edited plan. */
  approve: z12.strictObject({ plan: z12.string().optional() }),
  reject: z12.strictObject({ reason: Remark }),
  resume: z12.strictObject({
    budget_usd: z12.number().positive().optional(),
    note: Remark.optional(),
    waive: z12.array(Text2).default([]),
    from: Text2.optional(),
    config_file: Text2.optional()
  })
};
var CleanupRequest = z12.strictObject({ force: z12.boolean().default(false) });
var WebhookBacklog = z12.object({ url: z12.string(), runs: z12.int(), failures: z12.int(), error: z12.string().nullable() });
var Problem = z12.object({ type: z12.string(), title: z12.string(), status: z12.int(), detail: z12.string() });
var ServerFile = z12.looseObject({
  url: z12.url(),
  token: z12.string(),
  pid: z12.int(),
  nats: z12.object({ url: z12.string(), user: z12.string(), password: z12.string() })
});

// packages/contracts/src/family.ts
import { z as z14 } from "zod";

// packages/contracts/src/repos.ts
import { z as z13 } from "zod";
var Routing = z13.object({
  /** What showed it. Only `plan_paths` is put to a person first. */
  signal: z13.enum(["flags", "master_plan", "plan_paths"]),
  /** `sub_plan` comes from a master plan, whose own `Plan` then has one task for each repository. */
  repos: z13.array(z13.object({ repo: Repo, sub_plan: z13.object({ text: z13.string(), plan: Plan }).nullable() }))
});
var Neighbour = z13.object({
  repo: Repo,
  base: Sha,
  at: Commit,
  /** Makes it usable, as it does in its own workspaces. Null for a job that only reads it. */
  setup: z13.string().nullable(),
  confinement: Confinement,
  /** What its coders said of their work. */
  summary: z13.string()
});
var Sibling = z13.object({
  name: z13.string(),
  /** Null until it is open, and where there is no forge. */
  pull_request: z13.string().nullable(),
  /** A person chose to deliver the others without it. */
  left_out: z13.boolean()
});

// packages/contracts/src/family.ts
var Terms = z14.object({
  /** `settled`: it is free in every repository, or a person chose to `build` on it. */
  branch: z14.object({ name: z14.string(), settled: z14.boolean(), build: z14.boolean() }).nullable(),
  /** The child's part of the plan. */
  share: Plan.nullable(),
  providers: z14.array(Neighbour),
  /** Whether it may start jobs, other than to look at its repository and to publish. */
  slot: z14.boolean(),
  /** The whole set has been ready once. The child may have waited long for that, so it looks at its base again. */
  last_look: z14.boolean(),
  publish: z14.boolean(),
  /** False: it stops once it is accepted, and commits nothing to the repository. */
  commit: z14.boolean(),
  siblings: z14.array(Sibling),
  /** The total that `resume --budget` set for the whole set, and what the others have spent. */
  budget: z14.object({ usd: z14.number().nullable(), spent: Usage })
});
var ChildReport = z14.object({
  summary: RunSummary,
  /** It has looked at its repository, and has no question left about it. */
  prepared: z14.boolean(),
  /** Its consumers have a commit to build on. */
  accepted: z14.boolean(),
  delivery: Delivery.nullable()
});

// packages/contracts/src/jobs.ts
import { z as z18 } from "zod";

// packages/contracts/src/learning.ts
import { z as z15 } from "zod";
var Learning = z15.object({ kind: word(["pattern", "gotcha", "decision"]), text: z15.string() });

// packages/contracts/src/outcome.ts
import { z as z16 } from "zod";
var Carry = z16.object({ summary: z16.string(), work: Commit.nullable() });
var FailureCause = z16.enum([
  /** The agent crashed, gave up or ran out of corrections. Tried again, `agent_retries` times. */
  "agent",
  "timeout",
  /** A fault that may pass, such as a network error. Tried again after a wait, and no agent retry is spent. */
  "transient",
  /** Needs a person, and the message says what for: a refused key, a failed set-up, edits in the way. Pauses at once. */
  "needs_person",
  "budget",
  /** The run cannot work with what it was given. */
  "bad_input",
  /** The bundle of the commit `lost` is gone. */
  "lost_work"
]);
var Outcome = z16.discriminatedUnion("type", [
  z16.object({ type: z16.literal("done"), output: z16.unknown() }),
  z16.object({ type: z16.literal("failed"), cause: FailureCause, message: z16.string(), lost: Sha.optional() }),
  z16.object({ type: z16.literal("parked"), resume_at: Instant, carry: Carry })
]);
var JobReport = z16.object({ outcome: Outcome, usage: Usage, gates: z16.array(GateReport) });

// packages/contracts/src/workflow.ts
import { z as z17 } from "zod";
var STEPS = ["plan", "review-plan", "approve", "code", "accept", "deliver"];
var Step = word(STEPS);
var Text3 = z17.string().trim().min(1);
var Name = Text3.max(60).regex(/^[^\p{Cc}]+$/u, "must be one line");
var GATES = [
  "artifacts_exist",
  "files_non_empty",
  "json_parses",
  "diff_matches_claims",
  "writes_allowed",
  "checks_pass",
  "tests_intact",
  "no_secrets",
  "verdict_consistent"
];
var AgentStep = z17.strictObject({
  name: Name,
  role: word(ROLES).optional().describe("Whose agent and prompt it has. By default the coder if it writes, and else the scout"),
  prompt: Text3.describe("May use {{input}}, {{previous}}, {{changes}} and {{handoff_dir}}"),
  writes: z17.array(Text3).default([]).describe("Globs of what it may change. With none it is read-only"),
  gates: z17.array(z17.union([word(GATES), z17.strictObject({ name: Name, command: Text3 })])).default([]),
  output: z17.record(z17.string(), z17.json()).optional().describe("A JSON Schema for further fields of the envelope")
});
var RunStep = z17.strictObject({ name: Name, command: Text3 });
var OwnStep = z17.union([z17.strictObject({ agent: AgentStep }), z17.strictObject({ run: RunStep })]);
function nameOf(step) {
  if (typeof step === "string") return step;
  return "agent" in step ? step.agent.name : step.run.name;
}
var NEEDS = { "review-plan": "plan", deliver: "accept" };
var MAX_STEPS = 50;
function faultOf(step, before) {
  const name = nameOf(step);
  if (typeof step !== "string") {
    if (before.includes("deliver")) return `${name} cannot come after deliver; move it up`;
    return before.some((other) => typeof other !== "string" && nameOf(other) === name) ? `two steps are named ${name}; rename one` : null;
  }
  const needed = NEEDS[step];
  if (needed && !before.includes(needed)) return `${step} needs ${needed} before it; add that step`;
  const later = before.find((other) => typeof other === "string" && STEPS.indexOf(other) >= STEPS.indexOf(step));
  return later ? `${step} cannot come after ${nameOf(later)}; use each at most once, in the order ${STEPS.join(", ")}` : null;
}
var Workflow = z17.strictObject({
  name: Text3,
  starts_from: word(["base", "branch"]).optional().describe('With "branch", the run takes up the commits of an existing branch'),
  contract: z17.boolean().optional().describe("Holds the run to a contract: risk tiers, required checks and the five dimensions"),
  steps: z17.array(z17.union([Step, OwnStep])).min(1).max(MAX_STEPS)
}).superRefine(({ steps, contract, starts_from }, context) => {
  const refuse = (message, ...path) => context.addIssue({ code: "custom", path, message });
  steps.forEach((step, index) => {
    const fault = faultOf(step, steps.slice(0, index));
    if (fault) refuse(fault, "steps", index);
  });
  const writes = steps.some(
    (step) => step === "code" || typeof step !== "string" && ("run" in step || step.agent.writes.length > 0)
  );
  if (steps.includes("accept") && !writes && starts_from !== "branch")
    refuse("accept needs code, or another step that writes", "steps", steps.indexOf("accept"));
  const lacking = contract ? STEPS.filter((step) => !steps.includes(step)) : [];
  if (lacking.length > 0) refuse(`a contract needs the steps ${lacking.join(", ")} too`, "contract");
});

// packages/contracts/src/jobs.ts
var AnyJob = z18.object({
  id: z18.string(),
  run_id: z18.string(),
  /** How progress lines name the job, such as "review (security)". */
  label: z18.string(),
  repo: Repo,
  /** The operator's forges, for the credentials of whichever one holds the repository. */
  forges: z18.array(ForgeEntry),
  limits: Limits
});
var CodeJob = AnyJob.extend({ base: Sha, at: Commit });
var CommandJob = CodeJob.extend({ confinement: Confinement, commands: Commands, neighbours: z18.array(Neighbour).default([]) });
var HandOff = z18.object({ id: z18.string(), title: z18.string(), summary: z18.string(), notes: z18.string() });
var RawEnvelope = z18.record(z18.string(), z18.unknown());
var AgentJob = CommandJob.extend({
  agent: AgentSpec,
  /** What the user asked for. For a task of a plan, only the plan's header. */
  goal: z18.string(),
  criteria: z18.array(Criterion),
  scope_changes: z18.array(ScopeChange),
  /** What people added with `resume --note`. */
  notes: z18.array(z18.string()),
  /** Files at the base that hold the repository's written rules. */
  rule_files: z18.array(z18.string()),
  /** What is left of the run's budget; null where there is none. */
  allowance: z18.object({ usd: z18.number().nullable(), tokens: z18.number().nullable() }),
  carry: Carry.nullable(),
  /** Why the last try failed. */
  last_failure: z18.string().nullable(),
  /** What earlier runs learned of the repository. The coordinator adds it. */
  knowledge: z18.array(Learning).default([]),
  /** What the workflow's own steps have said so far, and an archive of the hand-off folder as the last of them left it. */
  earlier_steps: z18.array(HandOff).default([]),
  handoff: BlobRef.nullable().default(null),
  /** Whether the run is under a contract. */
  contract: z18.boolean().default(false)
});
var WritingJob = AgentJob.extend({ identity: Identity, protected: z18.array(z18.string()) });
var Work = z18.object({
  commit: Commit,
  summary: z18.string(),
  notes: z18.string(),
  changed_files: z18.array(z18.string()),
  /** Deleted or weakened tests that the agent gave a reason for. */
  test_changes: z18.array(TestChange),
  /** Sentences for the reviewers: concerns, new TODO markers, files outside the task's list. */
  for_review: z18.array(z18.string()),
  risks: z18.array(z18.string()),
  learnings: z18.array(Learning).optional()
});
var Inspection = z18.object({
  /** The branch that the change is for; null when `--base` named a tag or a commit. */
  base_branch: z18.string().nullable(),
  base: Sha,
  /** The repository's default branch, if it has one. */
  default_branch: z18.string().nullable(),
  /** From `.slipway.yml` at the base. */
  config: RepoConfig,
  /** What the repository's own files suggest. */
  detected: Commands,
  rule_files: z18.array(z18.string()),
  /**
   * Set when the wanted branch cannot simply be made. It holds commits that the base lacks, `ours` if its head has
   * Slipway's trailer and else `theirs`; or its name has a `clash` with another branch, as `fix/it` has with `fix`.
   */
  branch_taken: z18.object({ head: Sha, by: z18.enum(["ours", "theirs", "clash"]), free_name: z18.string() }).nullable(),
  /** Those of the plan's files that changed since its BASE_SHA. */
  stale_files: z18.array(z18.string()),
  /** `none`: no forge holds the repository. */
  forge: z18.enum(["none", "ready", "no_token"]),
  /** The issue that the input named, or why it could not be read. */
  issue: z18.union([z18.object({ title: z18.string(), body: z18.string(), criteria: z18.array(Criterion) }), z18.object({ error: z18.string() })]).nullable(),
  /** The existing branch that the workflow starts from. `base` is then where it left the base branch. */
  taken_up: z18.object({ branch: z18.string(), commit: Commit }).optional()
});
var ReviewReport = z18.object({ verdict: Verdict, summary: z18.string(), findings: z18.array(ReportedFinding) });
var Dossier = z18.object({
  title: z18.string(),
  identity: Identity,
  goal: z18.string(),
  issue_url: z18.string().nullable(),
  tasks: z18.array(HandOff),
  criteria: z18.array(Criterion.extend({ result: CriterionResult.nullable() })),
  verification: Verification,
  /** The commit that the reviewers read: the delivered one, or one with the same patch before a rebase. */
  approved_commit: Sha,
  lenses: z18.array(Lens),
  findings: z18.array(Finding),
  scope_changes: z18.array(ScopeChange),
  risks: z18.array(z18.string()),
  cost: Usage,
  /** Every repository of the change, this one too; none if there is only this one. */
  siblings: z18.array(Sibling).default([])
});
var StepFields = { previous: RawEnvelope.nullable() };
var StepResult = z18.object({ envelope: RawEnvelope, work: Work.nullable(), handoff: BlobRef.nullable() });
var JOBS = {
  inspect: {
    queue: "delivery",
    input: AnyJob.extend({
      mode: Mode,
      base_ref: z18.string().nullable(),
      branch: z18.string(),
      plan_base: z18.object({ sha: z18.string(), files: z18.array(z18.string()) }).nullable(),
      issue_url: z18.string().nullable(),
      /** `base_ref` is the branch of a feature that this one builds on. If it is gone, this base must have taken its `commit`. */
      once_merged: z18.object({ base_ref: z18.string().nullable(), commit: z18.string().optional() }).nullable().default(null),
      /** Takes up an existing branch: the `named` one, else the one that the `input` is the name of, else a checkout's current one. */
      take_up: z18.object({ named: z18.string().nullable(), input: z18.string() }).nullable().default(null)
    }),
    output: Inspection
  },
  plan: {
    queue: "planner",
    input: AgentJob.extend({
      rejected: z18.object({ plan: Plan, reasons: z18.array(z18.string()) }).nullable(),
      /** The names of the repositories to split the work over, if there are several: the job's own, and its neighbours'. */
      split_over: z18.array(z18.string()).default([])
    }),
    output: z18.object({ plan: Plan, risks: z18.array(z18.string()), envelope: RawEnvelope.optional(), papers: Papers.optional() })
  },
  "review-plan": { queue: "reviewer", input: AgentJob.extend({ plan: Plan }), output: ReviewReport },
  code: { queue: "coder", input: WritingJob.extend({ task: Task, hand_offs: z18.array(HandOff) }), output: Work },
  fix: { queue: "coder", input: WritingJob.extend({ findings: z18.array(Finding) }), output: Work },
  /**
   * Brings `incoming` into `at` where git cannot. `pick`: as one commit that holds what `incoming` changed since `since`.
   * `merge`: as a merge commit, so that other people's commits stay as they are.
   */
  resolve: {
    queue: "coder",
    input: WritingJob.extend({ how: z18.enum(["pick", "merge"]), incoming: Commit, since: Sha, about: z18.string() }),
    output: Work
  },
  /** A workflow's own `agent` step that only reads, and one that writes. `goal` is the run's input. */
  "read-step": { queue: "planner", input: AgentJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  "write-step": { queue: "coder", input: WritingJob.extend({ ...StepFields, step: AgentStep }), output: StepResult },
  /** A `run` step. A command that fails is an answer too: its envelope has the status "fail", and a summary that says why. */
  "run-step": {
    queue: "coder",
    input: CommandJob.extend({ step: RunStep, identity: Identity, protected: z18.array(z18.string()), handoff: BlobRef.nullable() }),
    output: StepResult
  },
  /** Puts a task's one commit on top of `at`. */
  integrate: {
    queue: "delivery",
    input: CodeJob.extend({ incoming: Commit }),
    output: z18.discriminatedUnion("type", [
      z18.object({ type: z18.literal("integrated"), commit: Commit }),
      z18.object({ type: z18.literal("conflict"), files: z18.array(z18.string()) })
    ])
  },
  /** Takes a person's commit, named by `ref`, as the run's work. It has to descend from `base`. */
  adopt: {
    queue: "delivery",
    input: AnyJob.extend({ base: Sha, ref: z18.string() }),
    output: z18.object({ commit: Commit, change: Change })
  },
  /** Archives any delta spec, which makes a new commit, and describes the whole change. */
  survey: {
    queue: "delivery",
    input: CodeJob.extend({ identity: Identity, date: z18.iso.date() }),
    output: z18.object({ commit: Commit, change: Change })
  },
  verify: { queue: "verify", input: CommandJob, output: Verification },
  review: {
    queue: "reviewer",
    input: AgentJob.extend({ lens: Lens, part: ReviewPart, for_review: z18.array(z18.string()), earlier: z18.array(Finding) }),
    output: ReviewReport
  },
  criteria: {
    queue: "reviewer",
    input: AgentJob,
    output: z18.object({ results: z18.array(CriterionResult), assessment: Assessment.optional() })
  },
  adjudicate: {
    queue: "reviewer",
    input: AgentJob.extend({ findings: z18.array(Finding) }),
    output: z18.object({ judgments: z18.array(Judgment) })
  },
  /**
   * Brings `at` up to date. With `take_in`, it merges that head of the target branch, which somebody else pushed.
   * Otherwise it rebases onto the base branch, if that moved. `base` in the answer is the base of the new commit.
   */
  prepare: {
    queue: "delivery",
    input: CodeJob.extend({ target: Target, take_in: Sha.nullable() }),
    output: z18.discriminatedUnion("type", [
      z18.object({ type: z18.literal("current") }),
      z18.object({ type: z18.literal("moved"), base: Sha, commit: Commit }),
      z18.object({ type: z18.literal("conflict"), base: Sha, theirs: Commit, files: z18.array(z18.string()) })
    ])
  },
  /** Publishes exactly `at`. It may force only over one of `own_heads`: commits that this run published or tried to. */
  publish: {
    queue: "delivery",
    input: CodeJob.extend({ target: Target, own_heads: z18.array(Sha), dossier: Dossier }),
    output: z18.discriminatedUnion("type", [
      z18.object({ type: z18.literal("delivered"), delivery: Delivery }),
      /** The branch holds commits that `at` lacks. `related`: it holds one of `own_heads` too. */
      z18.object({ type: z18.literal("branch_moved"), head: Sha, related: z18.boolean(), free_name: z18.string() })
    ])
  },
  /** Brings the list of siblings in a pull request up to date, once all of them are open. */
  link: {
    queue: "delivery",
    input: AnyJob.extend({ pull_request: z18.int(), siblings: z18.array(Sibling) }),
    output: z18.object({})
  },
  // Errands: the API waits for their answer, and they change no run.
  confirm: {
    queue: "delivery",
    input: AnyJob.extend({ target: Target, delivery: Delivery, issue_url: z18.string().nullable() }),
    /** `issue` is the issue's text as it is now. */
    output: z18.object({ stands: z18.boolean(), issue: z18.object({ title: z18.string(), body: z18.string() }).nullable() })
  },
  diff: { queue: "delivery", input: CodeJob, output: z18.object({ patch: BlobRef }) },
  cleanup: {
    queue: "delivery",
    input: AnyJob.extend({ target: Target, delivery: Delivery, force: z18.boolean() }),
    output: z18.object({ removed: z18.array(z18.string()) })
  }
};
var JobKind = z18.enum(Object.keys(JOBS));

// packages/contracts/src/events.ts
var JobRef = z19.object({ job_id: z19.string(), label: z19.string() });
var Stop = z19.object({ reason: z19.string(), next: z19.string(), summary: RunSummary });
var Gate = JobRef.extend({ gate: z19.string(), turn: z19.int(), checks: z19.array(Check) });
var EVENTS = {
  "run.created": z19.object({
    assignment: Assignment,
    repo: Repo,
    options: RunOptions,
    workflow: Workflow,
    settings: Settings,
    /** Of a run over several repositories. `repo` is the first of them. */
    routing: Routing.optional(),
    /** Of a child run. */
    parent: z19.object({ id: z19.string(), name: z19.string(), of: z19.enum(["repositories", "features"]), terms: Terms }).optional(),
    queue: FeatureQueue.optional(),
    /** Of a feature that builds on others: `options.base` is the branch of one, and the commits of the rest are merged in. */
    stack: z19.object({ queue_base: z19.string().nullable(), below: Sha.optional(), merge: z19.array(Sha) }).optional()
  }),
  "run.transitioned": z19.object({ from: RunState, to: RunState, step: z19.string(), reason: z19.string() }),
  "run.inspected": Inspection,
  "run.targeted": z19.object({ branch: z19.string(), base_branch: z19.string().nullable(), base: Sha }),
  "run.waiting": Stop.extend({ question: Question }),
  "run.blocked": Stop,
  "run.failed": Stop,
  "run.cancelled": Stop,
  "run.completed": z19.object({ summary: RunSummary }),
  "run.resumed": z19.object({
    settings: Settings,
    budget_usd: z19.number().nullable(),
    note: z19.string().nullable(),
    from: z19.string().nullable()
  }),
  "run.reconfigured": z19.object({ autonomous: z19.boolean(), skip_gates: z19.boolean() }),
  /** The terms that a child's parent has changed. */
  "run.directed": Terms.partial(),
  "question.answered": z19.object({
    question: Question.shape.id,
    choice: z19.string(),
    value: z19.string().nullable(),
    /** The autonomous default, not a person's choice. */
    by_default: z19.boolean()
  }),
  "risk.noted": z19.object({ risk: z19.string() }),
  /** A waived finding, or else a `child` that is left out, with an empty `finding_id`. */
  "scope.changed": ScopeChange.extend({ finding_id: z19.string(), child: z19.string().optional() }),
  /** The runs of the `restarted` features no longer count, and each of those waits for its turn again. */
  "queue.revised": FeatureQueue.extend({ assignment: Assignment, restarted: z19.array(z19.string()).optional() }),
  "stack.merged": z19.object({ commit: Sha }),
  "step.completed": StepResult.omit({ work: true }).extend({ name: z19.string() }),
  "folder.read": FolderReading.extend({ assignment: Assignment }),
  "folder.moved": FolderMove.omit({ time: true }),
  /** The run may do the phase that its state allows, or `all` that are left. */
  "folder.opened": z19.object({ all: z19.boolean() }),
  /** The work commit that the folder names cannot be had. */
  "folder.emptied": z19.object({ commit: z19.string() }),
  "contract.drawn": z19.object({ contract: Contract }),
  "contract.judged": Verifies,
  /** `files` are those of the real diff that put it above the declared tier. */
  "contract.failed": z19.object({ reason: z19.string(), files: z19.array(z19.string()) }),
  "child.started": z19.object({ name: z19.string(), run_id: z19.string() }),
  "child.inspected": z19.object({ name: z19.string(), inspection: Inspection }),
  "child.changed": ChildReport.extend({ name: z19.string() }),
  "child.linked": z19.object({ name: z19.string() }),
  /** The one branch name of all the children, to be tried in each repository. */
  "branch.proposed": z19.object({ branch: z19.string() }),
  /** `key` names the piece of work, which keeps it through retries. */
  "job.queued": JobRef.extend({ kind: JobKind, key: z19.string(), at: Commit.nullable() }),
  "job.completed": JobRef.extend({ usage: Usage }),
  "job.failed": JobRef.extend({ usage: Usage, cause: FailureCause, message: z19.string(), retry_at: Instant.nullable() }),
  "job.parked": JobRef.extend({ usage: Usage, resume_at: Instant, carry: Carry }),
  "job.cancelled": JobRef,
  "gate.passed": Gate,
  "gate.failed": Gate,
  "plan.created": z19.object({
    plan: Plan,
    source: z19.enum(["input", "planner", "person"]),
    envelope: RawEnvelope.optional(),
    papers: Papers.optional()
  }),
  "plan.reviewed": ReviewReport,
  "plan.approved": z19.object({}),
  "plan.rejected": z19.object({ reasons: z19.array(z19.string()), by: z19.enum(["reviewer", "person"]) }),
  "task.started": z19.object({ task_id: z19.string(), title: z19.string() }),
  /** The task's work exists as one commit on `parent`, and is not yet part of the run's head. */
  "task.coded": z19.object({ task_id: z19.string(), parent: Sha, work: Work }),
  "task.conflicted": z19.object({ task_id: z19.string(), files: z19.array(z19.string()) }),
  /** A person's commit holds nothing of the task's work. */
  "task.reopened": z19.object({ task_id: z19.string() }),
  "task.completed": z19.object({ task_id: z19.string(), title: z19.string(), commit: Commit }),
  /** The run's head moved other than by a task, which voids the evidence. */
  "commit.created": z19.object({
    cause: z19.enum(["fix", "archive", "rebase", "merge", "conflict", "person", "step"]),
    commit: Commit,
    base: Sha,
    work: Work.nullable()
  }),
  "fix.stalled": z19.object({ commit: Sha, summary: z19.string() }),
  /** A person's commit holds the very change that the head does, so what is known of the head stands. */
  "commit.declined": z19.object({ commit: Sha }),
  "commit.lost": z19.object({ commit: Sha }),
  "change.surveyed": Change,
  "verification.completed": Verification.extend({ passed: z19.boolean(), findings: z19.array(Finding) }),
  "criteria.checked": z19.object({ commit: Sha, results: z19.array(CriterionResult), assessment: Assessment.optional() }),
  "review.reported": ReviewReport.extend({ commit: Sha, key: z19.string(), lens: Lens }),
  "review.completed": z19.object({ commit: Sha, verdict: Verdict, findings: z19.array(Finding) }),
  "review.repeated": z19.object({ commit: Sha }),
  "review.carried": z19.object({ approved_commit: Sha, commit: Sha, patch_id: z19.string() }),
  /** `upheld` is what counts: a dismissal that the scope rule does not allow is upheld all the same. */
  "finding.judged": z19.object({ judgment: Judgment, title: z19.string(), upheld: z19.boolean() }),
  "delivery.prepared": z19.object({ commit: Sha }),
  "delivery.conflicted": z19.object({ how: z19.enum(["pick", "merge"]), base: Sha, theirs: Commit, files: z19.array(z19.string()) }),
  "delivery.overtaken": z19.object({ head: Sha }),
  "delivery.completed": Delivery
};
var CloudEvent = z19.looseObject({
  specversion: z19.literal("1.0"),
  id: z19.string(),
  source: z19.string(),
  type: z19.string(),
  subject: z19.string(),
  time: Instant,
  sequence: z19.string().regex(/^\d+$/),
  actor: z19.string(),
  datacontenttype: z19.literal("application/json"),
  dataschema: z19.string(),
  data: z19.unknown()
});
function fromCloudEvent(event) {
  const name = event.type.replace(/^slipway\./, "");
  if (!Object.hasOwn(EVENTS, name)) return null;
  const data = EVENTS[name].parse(event.data);
  return {
    name,
    run_id: event.subject,
    sequence: Number(event.sequence),
    time: event.time,
    actor: event.actor,
    data
  };
}
export {
  CloudEvent,
  EVENTS,
  RunState,
  RunSummary,
  fromCloudEvent
};
