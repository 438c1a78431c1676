export * from './gitea';
export * from './model';
export * from './repos';
export * from './servers';
export * from './temp';
export * from './scripted-agent';
export * from './git-lfs';
export * from './conda';
