export { JVM_CRASHED } from './formats/jvm';
export { countsOf, Ledger, TestResult, WHOLE_SUITE } from './ledger';
export { recordTests, type Recording, type RecordOptions } from './record';
