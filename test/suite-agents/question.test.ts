// The real Pi asks a question, and goes on in its session in a later job.
import { startModel, useCleanup } from '@slipway/testkit';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const defer = useCleanup(afterEach);

function script({ role, prompt, toolResults }) {
  if (role === 'reviewer') return { envelope: { status: 'success', verdict: 'APPROVED' } };
  if (toolResults.length === 0) return { shell: 'echo Hello > hello.txt; echo "begun with ghp_$(seq -s "" 30)"' };
  if (!prompt.includes('## The answer')) return { envelope: { status: 'fail', question: 'Whom shall I greet?' } };
  if (toolResults.length === 1) return { shell: 'echo world >> hello.txt' };
  return { envelope: { status: 'success', changed_files: ['hello.txt'] } };
}

test('the model sees its earlier tool call, masked, and the answer, and is not sent its prompt again', async () => {
  const model = await startModel(script);
  defer(model.stop);
  const project = slipway.project({
    config: { agents: { default: { use: 'pi', model: 'local', base_url: model.url } } },
  });

  const waiting = await project.runInput('Greet somebody');
  expect(waiting.question.text).toMatch(/Whom shall I greet\?$/);
  const run = await project.steer('answer', waiting.id, 'reply', '--value', 'The whole world.');

  expect(run.status).toBe('SUCCESS');
  expect(project.repo.git('show', `${run.delivered_ref}:hello.txt`)).toMatch(/^Hello\nworld\s*$/);
  const { prompt, toolResults } = model.requests.findLast(({ role }) => role === 'coder')!;
  expect(toolResults[0]).toContain('begun with ***');
  expect(['Greet somebody', 'The whole world.'].map((text) => prompt.split(text).length - 1)).toEqual([1, 1]);
});
