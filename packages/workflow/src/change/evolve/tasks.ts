// Events of the plan's tasks, and of the workflow's own steps.
import { Envelope, type RawEnvelope, type Work } from '@slipway/contracts';
import type { EventsOf, Reducers } from '../../engine/fact';
import { required } from '../../engine/state';
import { NO_EVIDENCE } from '../evidence';
import { baseOf } from '../head';
import type { ChangeRun } from '../state';

const UNREADABLE_ENVELOPE: Envelope = {
  status: 'fail',
  summary: 'Its envelope cannot be read.',
  artifacts: [],
  notes_for_next_agent: '',
};

export function envelopeOf({ summary, notes, changed_files }: Work): RawEnvelope {
  return { status: 'success', summary, notes_for_next_agent: notes, changed_files };
}

export const TASK_REDUCERS: Reducers<ChangeRun, EventsOf<'task' | 'step'>> = {
  'task.started': (run, { task_id }) => ({ active: [...run.active, { id: task_id, coded: null, conflicted: false }] }),
  'task.coded': (run, { task_id, ...coded }) => ({
    active: [...run.active.filter(({ id }) => id !== task_id), { id: task_id, coded, conflicted: false }],
  }),
  'task.conflicted': (run, { task_id }) => ({
    active: run.active.map((task) => (task.id === task_id ? { ...task, conflicted: true } : task)),
  }),
  'task.reopened': (run, { task_id }) => ({
    // Tasks that were only started may depend on the reopened one, so they are scheduled afresh.
    active: run.active.filter(({ coded }) => coded),
    checkpoints: run.checkpoints.map((checkpoint) =>
      checkpoint.task_id === task_id ? { ...checkpoint, task_id: null, work: null } : checkpoint,
    ),
  }),
  'task.completed': (run, { task_id, commit }) => {
    const { work } = required(run.active.find(({ id }) => id === task_id)?.coded, 'work for the task');
    return {
      active: run.active.filter(({ id }) => id !== task_id),
      checkpoints: [...run.checkpoints, { commit, base: baseOf(run), task_id, work }],
      envelope: envelopeOf(work),
      evidence: NO_EVIDENCE,
    };
  },

  'step.completed': (run, { name, envelope, handoff }) => {
    const { status, summary, notes_for_next_agent: notes } = Envelope.catch(UNREADABLE_ENVELOPE).parse(envelope);
    const hand_off = { id: name, title: name, summary, notes };
    const finished = { name, checkpoints: run.checkpoints.length, hand_off, failed: status === 'fail' };
    return { finished_steps: [...run.finished_steps, finished], envelope, handoff: handoff ?? run.handoff };
  },
};
