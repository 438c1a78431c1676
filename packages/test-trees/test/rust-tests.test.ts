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
  ['takes no code from after the module', `${OLD}\n${WRONG}`, `${NEW}\n${RIGHT}`, `${NEW}\n${WRONG}`],
  ['takes each of several', WRONG, `${NEW}\n${RIGHT}\n${GATED}`, `${WRONG}\n${NEW}\n${GATED}`],
  ['reads past a brace in a raw string', WRONG, `${RIGHT}\n${RAW}`, `${WRONG}\n${RAW}`],
  ['drops a module that the reference lacks', `${WRONG}\n${OLD}`, RIGHT, `${WRONG}\n\n`],
  ['takes a test that is in no module', WRONG, `${RIGHT}\n#[test]\nfn a() {}\n`, `${WRONG}\n#[test]\nfn a() {}\n`],
  [
    'puts a module into its parent',
    `mod a {\n${WRONG}}\n`,
    `mod a {\n${RIGHT}${NEW}}\n`,
    `mod a {\n${WRONG}\n${NEW}}\n`,
  ],
  ['leaves out the tests of a module that is gone', WRONG, `mod a {\n${RIGHT}${NEW}}\n`, WRONG],
  ['leaves a field that only tests have', 'struct A { #[cfg(test)] calls: u8 }', 'struct A {}', null],
  ['leaves a file whose tests are the same', `${WRONG}\n${OLD}`, `${RIGHT}\n${OLD}`, null],
  [
    'leaves a module that is in another file',
    `#[cfg(test)]\nmod tests;\n${WRONG}`,
    `#[cfg(test)]\nmod tests;\n${RIGHT}`,
    null,
  ],
])('it %s', async (_, source, reference, spliced) => expect(await withTestModulesOf(source, reference)).toBe(spliced));

test('it reads CRLF', async () => {
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  const spliced = await withTestModulesOf(crlf(`${WRONG}\n${OLD}`), crlf(`${RIGHT}\n${NEW}`));
  expect(spliced!.replaceAll('\r', '')).toBe(`${WRONG}\n${NEW}`);
});
