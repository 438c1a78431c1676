import { join } from 'node:path';
import ts from 'typescript';

export const EVENTS_ENTRY = 'packages/contracts/src/published.ts';

/** The names of the values and types that `slipway/events` exports in the Slipway at `root`. */
export function exportedNames(root: string): string[] {
  const entry = join(root, EVENTS_ENTRY);
  const program = ts.createProgram([entry], {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  return checker
    .getExportsOfModule(module)
    .map(({ name }) => name)
    .sort();
}
