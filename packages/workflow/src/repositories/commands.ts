// How the parent of several repositories takes the commands of people.
import { splitFaults, type Refusal } from '@slipway/contracts';
import { nextWaiverId } from '../change/planning/request';
import { readPlanDecision } from '../change/planning/verdicts';
import { refuse, type Command, type CommandHandlers } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { fact } from '../engine/fact';
import { plainResume } from '../engine/resume';
import { applyParentCommand, PARENT_COMMANDS, resumeParent } from '../parent/commands';
import type { FamilyDraft } from '../parent/family-draft';
import { repoNamesOf, type RepositoriesRun } from './state';
import { deliverableChildren } from './stopped';

const HANDLERS: CommandHandlers<RepositoriesRun> = {
  ...PARENT_COMMANDS,

  answer(draft, answer) {
    const choice = answer.question === 'child_stopped' ? answer.choice : null;
    if (choice === 'resume') return resumeParent(draft, plainResume(draft.run.settings));
    if (choice === 'deliver') leaveOutUndeliverable(draft);
    draft.record(fact('question.answered', answer));
    return null;
  },

  decideOnPlan(draft, decision) {
    const edited = decision.type === 'approve' ? decision.plan : null;
    const [fault] = edited ? splitFaults(edited.tasks, repoNamesOf(draft.run)) : [];
    if (fault) return refuse(`The edited plan cannot be split over the repositories. ${fault}`);
    draft.record(...readPlanDecision(draft.run, decision));
    return null;
  },
};

export function applyRepositoriesCommand(family: FamilyDraft<RepositoriesRun>, command: Command): Refusal | null {
  return applyParentCommand(family, command, HANDLERS);
}

function leaveOutUndeliverable(draft: Draft<RepositoriesRun>): void {
  const deliverable = deliverableChildren(draft.run);
  for (const { name } of draft.run.children.filter((child) => !child.left_out && !deliverable.includes(child))) {
    const waiver = { id: nextWaiverId(draft.run), text: `${name} was left out`, by: draft.moment.actor };
    draft.record(fact('scope.changed', { ...waiver, finding_id: '', child: name }));
  }
}
