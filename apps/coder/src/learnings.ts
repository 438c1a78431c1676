import type { CoderEnvelope, Learning } from '@slipway/contracts';

const GOTCHA = /gotcha|pitfall|trap|warn|caveat|caution|quirk|bug|error|issue|problem|mistake|risk|anti/i;
const DECISION = /deci|choice|chose|trade|rationale|design|architect/i;
const NOTHING = /^(none|nothing|n\/?a|[\s\p{P}]*)\.?$/iu;

/** Models name kinds of their own, and fill the field when they have nothing to say. Neither is worth a correction. */
export function learningsOf(reported: CoderEnvelope['learnings']): Learning[] {
  return reported
    .filter(({ text }) => !NOTHING.test(text.trim()))
    .map(({ kind, text }) => ({
      kind: GOTCHA.test(kind) ? 'gotcha' : DECISION.test(kind) ? 'decision' : 'pattern',
      text: text.trim(),
    }));
}
