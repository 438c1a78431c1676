import { readCommand, steeringFor } from '../src/pull-request/commands';

test.each([
  ['approve', { type: 'approve' }],
  ['  Approve!\r\nLooks right.', { type: 'approve' }],
  ['please stop', { type: 'stop' }],
  [', STOP now.', { type: 'stop' }],
  ['check', { type: 'check' }],
  ['check that it is a number', { type: 'change', text: 'check that it is a number' }],
  ['stop, do not merge this', { type: 'stop' }],
  ['revise stop using var', { type: 'change', text: 'stop using var' }],
  ['stopwatch.js is unused', { type: 'change', text: 'stopwatch.js is unused' }],
  ['Revise: add a test', { type: 'change', text: 'add a test' }],
  ['revise', { type: 'change', text: '' }],
  ['reject Too large.\r\nSplit it.', { type: 'reject', text: 'Too large.\r\nSplit it.' }],
  ['resume', { type: 'resume', text: '' }],
  ['resume.pdf is missing', { type: 'change', text: 'resume.pdf is missing' }],
  ['constructor', { type: 'change', text: 'constructor' }],
  ['', { type: 'change', text: '' }],
])('/slipway %j', (text, command) => {
  expect(readCommand(text)).toEqual(command);
});

const PLAN = { id: 'approve_plan', choices: [{ id: 'approve' }, { id: 'reject', value: 'REASON' }] };
const AGENTS = { id: 'input_kind', choices: [{ id: 'reply', value: 'TEXT' }, { id: 'assume' }, { id: 'abort' }] };
const TESTS = { id: 'no_tests', choices: [{ id: 'give', value: 'COMMAND' }, { id: 'abort' }] };
const ASKS_AGAIN = expect.stringContaining('on a line of its own');
const answer = (choice: string, value: string | null = null) => ({ type: 'answer', choice, value });

test.each([
  [PLAN, 'approve', { type: 'approve' }],
  [PLAN, 'answer approve', answer('approve')],
  [PLAN, 'approve, looks good', ASKS_AGAIN],
  [PLAN, 'yes', ASKS_AGAIN],
  [PLAN, 'reject Use two tasks', { type: 'reject', reason: 'Use two tasks' }],
  [PLAN, 'reject', ASKS_AGAIN],
  [PLAN, 'resume', ASKS_AGAIN],
  [AGENTS, 'answer reply In cents', answer('reply', 'In cents')],
  [AGENTS, 'In cents', answer('reply', 'In cents')],
  [AGENTS, 'answer Assume', answer('assume')],
  [AGENTS, 'Assume that they are cents', answer('reply', 'Assume that they are cents')],
  [AGENTS, 'answer reply', 'The run waits for an answer: reply TEXT, assume or abort.'],
  [AGENTS, 'approve', 'No plan waits for approval.'],
  [TESTS, 'answer give ./test.sh', answer('give', './test.sh')],
  [TESTS, 'npm test', 'The run waits for an answer: give COMMAND or abort.'],
  [null, 'resume', { type: 'resume', note: null }],
  [null, 'Try a map', { type: 'resume', note: 'Try a map' }],
])('a run that asks %j takes %j', (question, text, steering) => {
  expect(steeringFor(readCommand(text), { question })).toEqual(steering);
});
