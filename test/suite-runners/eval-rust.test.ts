import { homedir } from 'node:os';
import { join } from 'node:path';
import { makeRepo } from '@slipway/testkit';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway({ RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') });

const TESTS =
  '#[cfg(test)]\nmod tests {\n    #[test]\n    fn is_one() {\n        assert_eq!(super::one(), 1);\n    }\n}\n';
const EXAMPLE = '/// ```\n/// assert_eq!(shop::one(), 1);\n/// ```\n';

test.each([
  ['2 - 1', true],
  ['2', false],
])("Rust's tests in the file of their code judge `%s`, and its examples do not", async (body, solved) => {
  const repo = makeRepo({
    '.slipway.yml': 'verify: cargo test --offline\n',
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\n',
    'src/lib.rs': '',
  });
  repo.commit({ 'src/lib.rs': `${EXAMPLE}pub fn one() -> u8 {\n    1\n}\n\n${TESTS}` }, 'Add one');
  const coder = () => ({ write: { 'src/lib.rs': `pub fn one() -> u8 {\n    ${body}\n}\n\n#[test]\nfn mine() {}\n` } });
  const { tasks } = await slipway.project({ repo, scripts: { coder } }).json('eval');
  expect(tasks).toMatchObject([{ status: 'SUCCESS', solved }]);
});
