export * from './git/index';
export * from './run/index';
export type * from './types';
