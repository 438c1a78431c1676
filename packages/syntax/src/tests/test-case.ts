import type { SyntaxNode } from '../node';

/** A test as it is written. One that takes parameters or stands in a loop is several tests to its runner. */
export interface TestCase {
  /** Without quotes. A name that is computed is given as the expression that computes it. */
  name: string;
  /** The names of the groups, classes, modules and tests that it is in, the outermost first. */
  suites: string[];
  /** All of it, with its decorators, attributes or annotations. */
  node: SyntaxNode;
  /** The nodes of `suites`, likewise. */
  suiteNodes: SyntaxNode[];
  /** Whether another test starts it, as with Go's `t.Run`. The node and the body of a test around it include it. */
  isSubtest: boolean;
  /** The body of its function; null if it has none of its own, as in `it('adds', checkSum)`. */
  code: SyntaxNode | null;
  /** Its tokens, parameters and table included. The same whatever its name, comments, quotes and layout. */
  body: string;
}

/** A test or a suite, as the reader of a language finds it. */
export interface Declaration {
  kind: 'test' | 'suite';
  name: string;
  node: SyntaxNode;
  code: SyntaxNode | null;
  /** The nodes that only name it, which are no part of its body. */
  naming: (SyntaxNode | undefined)[];
}
