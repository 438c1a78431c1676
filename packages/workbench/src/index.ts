export { ask, consult, materialOf } from './ask';
export { succeeded } from './commands';
export { Workbench } from './workbench';
