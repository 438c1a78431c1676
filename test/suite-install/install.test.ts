import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/slipway';
import { packTarball, SLOW_MS } from './tarball';
import { newUser } from './user';
import { expectWorkingInstall } from './working-install';

let tarball: string;
beforeAll(async () => void (tarball = await packTarball()), SLOW_MS);

test(
  'the tarball works on Node 20, as root',
  async () => {
    const user = await newUser({ node: 20, root: true });
    await user.sh('npm install --global "$1"', tarball);
    await expectWorkingInstall(user, 20);
  },
  SLOW_MS,
);

test(
  'a subscriber imports the schemas and their types',
  async () => {
    const user = await newUser({ node: 20, root: true });
    await user.sh('mkdir app; cd app; echo \'{"type":"module"}\' >package.json; npm install "$1"', tarball);
    const program = `import { CloudEvent, fromCloudEvent } from 'slipway/events';

      export function titleOf(message: unknown): string | null {
        const event = fromCloudEvent(CloudEvent.parse(message));
        // @ts-expect-error Only some types of event have a title.
        void event?.data.title;
        return event?.name === 'task.started' ? event.data.title : null;
      }`;
    writeFileSync(join(user.home, 'app/main.ts'), program);
    await user.sh(
      'cd app; node "$1" main.ts --strict --module nodenext',
      join(ROOT, 'node_modules/typescript/bin/tsc'),
    );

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
      await expect(user.sh('node "app/node_modules/slipway/apps/$1/dist/main.js"', service)).rejects.toThrow(
        'SLIPWAY_NATS_URL',
      );
  },
  SLOW_MS,
);
