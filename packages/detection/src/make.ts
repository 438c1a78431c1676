import type { Detector } from './types';

export const detectMake: Detector = async ({ files, read }) => {
  const name = ['GNUmakefile', 'makefile', 'Makefile'].find((file) => files.includes(file));
  const text = name === undefined ? null : await read(name);
  if (text === null) return null;
  const targets = [...text.matchAll(/^\ufeff?([\w-][\w ./-]*)::?(?![:=])/gm)].flatMap(([, names = '']) =>
    names.split(' '),
  );
  const make = (...names: string[]): string | null => {
    const target = names.find((candidate) => targets.includes(candidate));
    return target === undefined ? null : `make ${target}`;
  };
  const lint = make('lint');
  const types = make('typecheck', 'type-check');
  return { verify: make('test', 'tests', 'check'), checks: { ...(lint && { lint }), ...(types && { types }) } };
};
