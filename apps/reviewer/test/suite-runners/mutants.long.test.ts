import { join } from 'node:path';
import { RUNNERS_CACHE } from '../../../../packages/ledger/test/suite-runners/install';
import { mutate } from '../mutation-job';

const cacheDir = join(RUNNERS_CACHE, 'mutants');
const plugin = (name: string, version: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const POM = `<project>
  <modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>cart</artifactId><version>1</version>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
  <build><plugins>${plugin('compiler', '3.14.0')}${plugin('surefire', '3.5.4')}</plugins></build>
</project>`;

test('Maven', async () => {
  const tests = `public class CartTest {
    @org.junit.Test public void cart() { org.junit.Assert.assertTrue(Cart.free(50) && Cart.big(999)); }
  }`;
  const code = `class Cart {
    static boolean free(int a) { return a >= 50; }
    static boolean big(int a) { return a >= 900; }
  }`;
  const files = { 'pom.xml': POM, 'src/test/java/CartTest.java': tests, '.gitignore': 'target\n' };
  const verify = `mvn -Dmaven.repo.local='${join(RUNNERS_CACHE, 'maven')}' test`;
  const { mutation } = await mutate(files, { 'src/main/java/Cart.java': code }, { verify, cacheDir });
  expect(mutation).toMatchObject({ killed: 2, survivors: [{ line: 3 }], not_compiled: 0 });
}, 900_000);

test('Go, with a file that is not built', async () => {
  const files = {
    'go.mod': 'module cart\n\ngo 1.20\n',
    'cart_test.go': `package cart
      import "testing"
      func TestCart(t *testing.T) { if !Free(50) || !Big(999) { t.Fail() } }\n`,
  };
  const change = {
    'cart.go': 'package cart\nfunc Free(a int) bool { return a >= 50 }\nfunc Big(a int) bool { return a >= 900 }\n',
    '_old/cart.go': 'package old\nfunc Small(a int) bool { return a <= 5 }\n',
  };
  const { mutation } = await mutate(files, change, { verify: 'go test ./...', cacheDir });
  expect(mutation).toMatchObject({ killed: 2, survivors: [{ path: 'cart.go', line: 3 }], not_compiled: 0 });
}, 300_000);

test('Cargo', async () => {
  const files = {
    'Cargo.toml': '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n',
    '.gitignore': 'target\n',
  };
  const code = `pub fn free(a: u32) -> bool { a >= 50 }
    pub fn big(a: u32) -> bool { a >= 900 }
    #[test] fn cart() { assert!(free(50) && big(999)); }`;
  const { mutation } = await mutate(files, { 'src/lib.rs': code }, { verify: 'cargo test --lib' });
  expect(mutation).toMatchObject({ killed: 2, survivors: [{ line: 2 }], not_compiled: 0 });
}, 300_000);
