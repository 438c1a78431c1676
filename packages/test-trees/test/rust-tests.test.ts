import { withTestModulesOf } from '../src/rust-tests';

const moduleOf = (body: string, head = '#[cfg(test)]\nmod tests') =>
  `${head} {\n    #[test]\n    fn a() {\n        ${body}\n    }\n}\n`;
const [OLD, NEW] = [moduleOf('old();'), moduleOf('new();')];
const [WRONG, RIGHT] = ['fn f() {\n    wrong()\n}\n', 'fn f() {\n    right()\n}\n'];
const RAW = moduleOf('parse(r#"\n{\n}\n"#);');
const GATED = moduleOf('new();', '#[cfg(all(test, feature = "std"))]\n#[allow(unused)]\npub mod test');

test.each([
  ['replaces the module', `${WRONG}\n${OLD}`, `${RIGHT}\n${NEW}`, `${WRONG}\n${NEW}`],
  ['adds a module', WRONG, `${RIGHT}\n${NEW}`, `${WRONG}\n${NEW}`],
  ['takes no code from after the module', `${OLD}\n${WRONG}`, `${NEW}\n${RIGHT}`, `${WRONG}\n${NEW}`],
  ['takes each of several', WRONG, `${NEW}\n${RIGHT}\n${GATED}`, `${WRONG}\n${NEW}\n${GATED}`],
  ['reads past a brace in a raw string', WRONG, `${RIGHT}\n${RAW}`, `${WRONG}\n${RAW}`],
  ['drops a module that the reference lacks', `${WRONG}\n${OLD}`, RIGHT, `${WRONG}\n\n`],
  ['leaves a file whose tests are the same', `${WRONG}\n${OLD}`, `${RIGHT}\n${OLD}`, null],
  [
    'leaves a module that is in another file',
    `#[cfg(test)]\nmod tests;\n${WRONG}`,
    `#[cfg(test)]\nmod tests;\n${RIGHT}`,
    null,
  ],
])('it %s', (_, source, reference, spliced) => expect(withTestModulesOf(source, reference)).toBe(spliced));

test('it reads CRLF', () => {
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  const spliced = withTestModulesOf(crlf(`${WRONG}\n${OLD}`), crlf(`${RIGHT}\n${NEW}`));
  expect(spliced!.replaceAll('\r', '')).toBe(`${WRONG}\n${NEW}`);
});
