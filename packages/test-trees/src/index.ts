export { withTestsOf, type TestSource } from './with-tests';
