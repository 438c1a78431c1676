export { createMasker, type Masker } from './masker';
export { runProcess } from './process';
export { openSandbox } from './sandbox';
export { shellCommand } from './shell';
