import fc from 'fast-check';
import { sliceOf } from '../src/diffs';

const cutUp = (patch: string, slices: number) =>
  Array.from({ length: slices }, (_, index) => sliceOf(patch, { number: index + 1, slices }));

test('the slices hold every character once, in order, and cut none in two', () => {
  const piece = fc.constantFrom('\n', '\r\n', '+a', 'é', '😀', '😀'.repeat(400), 'x'.repeat(701));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), fc.integer({ min: 1, max: 12 }), (pieces, slices) => {
      const patch = pieces.join('');
      const sent = cutUp(patch, slices).map((slice) => Buffer.from(slice).toString());
      expect(sent.join('')).toBe(patch);
    }),
    { seed: 1 },
  );
});

test('a cut moves to the start of a line', () => {
  expect(cutUp('+one\n+a longer line\n+three\n', 2)).toEqual(['+one\n+a longer line\n', '+three\n']);
});

test('a line with no end in reach is cut evenly', () => {
  expect(cutUp('x'.repeat(3000), 3).map((slice) => slice.length)).toEqual([1000, 1000, 1000]);
});
