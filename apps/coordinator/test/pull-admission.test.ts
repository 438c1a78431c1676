import { BadInput, RunRequest } from '@slipway/contracts';
import { parseConfig } from '@slipway/config';
import { AdmissionService } from '../src/submissions/admission.service';

const REPO = 'https://git.example.com/shop/web';
const PULL = `${REPO}/pulls/7`;
const CONFIG = 'agents: { default: { use: command, command: ["true"] } }\nrepos: [{ match: "**/shop/*" }]';
const admission = new AdmissionService({ local: false, loadConfig: async () => parseConfig(CONFIG, 'config.yml') });
const admit = (body) => admission.admit(RunRequest.parse({ input: '', repo: REPO, ...body }));

test.each([
  [{ pull_request: `${PULL}/files#diff` }, 'revise', PULL, ''],
  [{ pull_request: PULL, input: '## Task 1: a\n## Task 2: b\n' }, 'revise', PULL, '## Task 1: a\n## Task 2: b'],
  [{ input: ` ${PULL}\r\n` }, 'revise', PULL, ''],
  [{ input: PULL, workflow: 'Code' }, 'revise', PULL, ''],
  [{ input: PULL, workflow: 'check' }, 'check', PULL, ''],
  [{ branch: 'topic', workflow: 'check' }, 'check', undefined, 'topic'],
  [{ input: PULL, as: 'instruction' }, 'code', undefined, PULL],
  [{ input: PULL, workflow: 'scout' }, 'scout', undefined, PULL],
  [{ input: `Port ${PULL}` }, 'code', undefined, `Port ${PULL}`],
])('%j is a run of %s', async (body, name, url, text) => {
  const { workflow, pull_request, assignment } = await admit(body);
  expect([workflow.name, pull_request, assignment.text, assignment.plan]).toEqual([name, url, text, null]);
});

test.each([
  [{ pull_request: `${REPO}/issues/7` }, 'is not the URL of a pull request'],
  [{ input: 'Fix it', workflow: 'revise' }, 'needs a pull request'],
  [{ input: PULL, workflow: 'feature' }, 'can neither revise nor check'],
  [{ pull_request: PULL, mode: 'lite' }, 'use full mode'],
  [{ pull_request: PULL, repos: [REPO, `${REPO}-lib`] }, 'in one repository'],
  [{ pull_request: PULL, base: 'next' }, 'its own branch and base'],
  [{ pull_request: PULL, as: 'plan' }, 'no plan'],
  [{ pull_request: 'https://git.example.com/bank/vault/pulls/1' }, 'This server does not take'],
])('%j is refused', async (body, message) => {
  await expect(admit(body)).rejects.toThrow(BadInput);
  await expect(admit(body)).rejects.toThrow(message);
});
