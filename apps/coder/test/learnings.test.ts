import { learningsOf } from '../src/learnings';

test("a model's own kinds are mapped, and its fillers dropped", () => {
  const reported = [
    { kind: 'Pitfall', text: ' Dates are UTC. ' },
    { kind: 'design choice', text: 'Prices are cents.' },
    { kind: 'convention', text: 'One export a file.' },
    ...['None.', 'N/A', '-', ''].map((text) => ({ kind: 'gotcha', text })),
  ];
  expect(learningsOf(reported)).toEqual([
    { kind: 'gotcha', text: 'Dates are UTC.' },
    { kind: 'decision', text: 'Prices are cents.' },
    { kind: 'pattern', text: 'One export a file.' },
  ]);
});
