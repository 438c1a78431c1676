// Every command loads this, so it imports no service: those are in stack.ts, which is built on its own.
export { ensureStack, findStack, runStack, stopStack } from './control';
export { stackHome } from './home';
export { loadLocalConfig } from './local-config';
