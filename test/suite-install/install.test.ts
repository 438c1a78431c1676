import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseResultBlock } from '@slipway/formats';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { GOOD_WORK, SAMPLE } from '../support/sample';
import { ROOT } from '../support/slipway';
import { type Person, person } from './machine';

const SLOW_MS = 1_200_000;
const shelf = tempDir('shelf');
let tarball: string;

beforeAll(async () => {
  chmodSync(shelf, 0o755);
  const { stdout } = await execa('npm', ['pack', '--silent', '--pack-destination', shelf], { cwd: ROOT });
  tarball = join(shelf, stdout.trim());
}, SLOW_MS);

async function write(user: Person, dir: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files))
    await user.sh('mkdir -p "$(dirname "$1")"; printf %s "$2" >"$1"', join(dir, name), text);
}

async function doesTheMainJob(user: Person, node: number) {
  expect((await user.sh('node --version')).stdout).toMatch(`v${node}.`);
  expect(parseResultBlock((await user.sh('slipway demo')).stdout)).toMatchObject({ status: 'SUCCESS' });

  // The sandbox shows an agent its script and nothing beside it, so the script holds the work.
  const edits = Object.entries(GOOD_WORK).map(([name, text]) => `cat >${name} <<'END'\n${text}END\n`);
  const agent = `case $(cat) in
    *'"role":"coder"'*) ${edits.join('')} echo '${JSON.stringify({ status: 'success', summary: 'Done.', changed_files: Object.keys(GOOD_WORK) })}' ;;
    *) echo '{"status":"success","verdict":"APPROVED"}' ;;
  esac`;
  const config = { agents: { default: { use: 'command', command: ['sh', join(user.home, 'agent/agent.sh')] } } };
  await write(user, '.', { 'agent/agent.sh': agent, '.local/state/slipway/config.yml': JSON.stringify(config) });
  await write(user, 'shop', SAMPLE);
  await user.sh('cd shop; git init -q; git add .; git -c user.name=Test -c user.email=test@example.com commit -qm Start');
  try {
    const { result } = JSON.parse((await user.sh('slipway run "Add a subtract function" --repo shop --json')).stdout);
    expect(result.status).toBe('SUCCESS');
    expect((await user.sh('git -C shop rev-parse "$1"', result.branch)).stdout).toBe(result.test_verified_ref);
    expect((await user.sh('git -C shop show "$1:src/subtract.js"', result.branch)).stdout).toContain('a - b');

    const link = (await user.sh('slipway open --print')).stdout.trim();
    expect(await (await fetch(new URL('/app.js', link))).text()).toContain('api/v1');
  } finally {
    await user.sh('slipway down');
  }
}

test.each([
  { node: 20, root: true },
  { node: 20, root: false },
  { node: 24, root: true },
  { node: 24, root: false },
])(
  'the tarball does the main job on Node $node, as root: $root',
  async (who) => {
    const user = await person(who);
    await user.sh('npm install --global "$1"', tarball);
    await doesTheMainJob(user, who.node);
  },
  SLOW_MS,
);

// Each builds Slipway, so the other two pairs are left to the tarball, which is what that build packs.
test.each([
  { node: 20, root: true },
  { node: 24, root: false },
])(
  'the last commit, installed from a git URL, does the main job on Node $node, as root: $root',
  async (who) => {
    const user = await person(who);
    const bundle = join(shelf, `${who.node}.bundle`);
    await execa('git', ['bundle', 'create', bundle, 'HEAD'], { cwd: ROOT });
    await user.sh('git init -q source; git -C source pull -q "$1"', bundle);
    await user.sh('npm install --global --install-links "git+file://$PWD/source"');
    await user.sh('rm -rf source');
    await doesTheMainJob(user, who.node);
  },
  SLOW_MS,
);

test(
  'a subscriber imports the schemas and their types',
  async () => {
    const user = await person({ node: 20, root: true });
    await user.sh('mkdir app; cd app; echo \'{"type":"module"}\' >package.json; npm install "$1"', tarball);
    const program = `import { CloudEvent, fromCloudEvent } from 'slipway/events';

      export function titleOf(message: unknown): string | null {
        const event = fromCloudEvent(CloudEvent.parse(message));
        // @ts-expect-error Only some types of event have a title.
        void event?.data.title;
        return event?.name === 'task.started' ? event.data.title : null;
      }`;
    writeFileSync(join(user.home, 'app/main.ts'), program);
    await user.sh('cd app; node "$1" main.ts --strict --module nodenext', join(ROOT, 'node_modules/typescript/bin/tsc'));

    const event = {
      specversion: '1.0',
      id: 'abc-1',
      source: '/slipway',
      type: 'slipway.task.started',
      subject: 'abc',
      time: '2026-01-01T00:00:00.000Z',
      sequence: '1',
      actor: 'slipway',
      datacontenttype: 'application/json',
      dataschema: 'urn:slipway:event:task.started:v1',
    };
    const titleOf = (data: object) =>
      user.sh(
        'cd app; node -e "$1" "$2"',
        "import('./main.js').then((main) => console.log(main.titleOf(JSON.parse(process.argv[1]))))",
        JSON.stringify({ ...event, data }),
      );
    expect((await titleOf({ task_id: '1', title: 'Add subtract' })).stdout).toBe('Add subtract');
    await expect(titleOf({ task_id: '1' })).rejects.toThrow('ZodError');

    const installed = (path: string) => readFileSync(join(user.home, 'app/node_modules/slipway', path), 'utf8');
    expect(JSON.parse(installed('schemas/asyncapi.json'))).toHaveProperty('asyncapi');
    for (const service of ['coordinator', 'planner', 'coder', 'reviewer', 'delivery'])
      await expect(user.sh('node "app/node_modules/slipway/apps/$1/dist/main.js"', service)).rejects.toThrow('SLIPWAY_NATS_URL');
  },
  SLOW_MS,
);
