export { runAgent, runReadOnlyAgent, loadRuleFiles } from './run-agent';
export { GeneratedFiles } from './generated-files';
export { credentialMasker } from './masker';
export { fetchLogs, storeText } from './texts';
export { setUpForReading } from './read-only-set-up';
export { succeeded } from './commands';
export { briefOfStep, stepGates } from './step';
export { JobEnvironment } from './job-environment';
export { explainWithheld } from './withheld/index';
