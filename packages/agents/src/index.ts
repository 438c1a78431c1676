export { agentVariables, checkAgentSetup, detectAgent, prefetchAgent, programsWithSignIn } from './adapters';
export { codeBrief, fixBrief, resolveBrief } from './briefs/code';
export { planBrief, planReviewBrief } from './briefs/plan';
export { adjudicateBrief, criteriaBrief, reviewBrief, type ShownChange } from './briefs/review';
export { type Excerpt, stepBrief, type StepJob } from './briefs/step';
export { callAgent } from './call-agent';
export { pingAgent } from './ping-agent';
export type * from './types';
