export { ask, consult, materialOf } from './ask';
export { succeeded } from './commands';
export { briefOfStep, stepGates } from './step';
export { Workbench } from './workbench';
