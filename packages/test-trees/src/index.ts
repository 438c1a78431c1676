export { type OldCommand, type OldTrees, oldTreesOf } from './old-trees';
export { redefinedTestFiles, surveyTests } from './test-edits';
export { withTestsOf, type TestSource } from './with-tests';
