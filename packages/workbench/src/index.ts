export { ask, consult, materialOf } from './ask';
export { succeeded, Workbench } from './workbench';
