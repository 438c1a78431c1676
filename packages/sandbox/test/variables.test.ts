import { allowedVariables } from '../src/variables';

test.each([
  ['npm_config_manage_package_manager_versions', true],
  ['NPM_CONFIG_MANAGE_PACKAGE_MANAGER_VERSIONS', true],
  ['npm_config__authToken', false],
])('whether a job gets the setting %s: %s', (name, isPassed) => {
  expect(name in allowedVariables({ [name]: 'false' })).toBe(isPassed);
});
