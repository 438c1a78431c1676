export { offer, quoted } from './wording';
export { parseYaml } from './yaml-file';
