// A gateway that only the user's shell names, from the command through the embedded stack to the real Pi.
import { useCleanup } from '@slipway/testkit';
import { startNetwork } from '../../packages/agents/test/suite-agents/network';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const defer = useCleanup(afterEach);

function script({ role, toolResults }) {
  if (role === 'reviewer') return { envelope: { status: 'success', verdict: 'APPROVED' } };
  if (role === 'coder' && toolResults.length === 0) return { shell: 'echo Hello. > hello.txt' };
  return { envelope: { status: 'success', summary: 'Done.', changed_files: role === 'coder' ? ['hello.txt'] : [] } };
}

test('with no configuration, a run uses the gateway of the shell, and the next run a changed one', async () => {
  const network = await startNetwork(script);
  defer(network.stop);
  const project = slipway.project({ config: { agents: {} } });
  Object.assign(slipway.env, network.variables, { ANTHROPIC_AUTH_TOKEN: 'token-of-the-gateway' });

  async function runThrough(gateway: string) {
    slipway.env.ANTHROPIC_BASE_URL = `${network.url}/${gateway}`;
    network.requests.length = 0;
    const run = await project.runInput(
      `Greet the ${gateway} user`,
      '--setup',
      'true',
      '--verify',
      '! env | grep -q ANTHROPIC',
    );
    const sent = network.requests.map(({ path, headers }) => `${path.split('?')[0]} ${headers.authorization}`);
    expect(run.status).toBe('SUCCESS');
    expect([...new Set(sent)]).toEqual([`/${gateway}/v1/messages Bearer token-of-the-gateway`]);
    return run;
  }

  await runThrough('first');
  const { stderr } = await runThrough('second');

  expect(stderr).toContain('apply the change to ANTHROPIC_BASE_URL');
  expect(network.tunnels).toEqual([]);
});
