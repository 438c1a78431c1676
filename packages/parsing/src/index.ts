export { suggest, quoted } from './messages';
export { parseYaml } from './yaml-file';
