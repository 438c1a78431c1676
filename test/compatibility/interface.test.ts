// A program written against a release keeps working: today's code is held to what each release recorded.
import { BadInput, RunSummary } from '@slipway/contracts';
import * as z from 'zod';
import { fail } from '../../apps/cli/src/failure';
import { conclude } from '../../apps/cli/src/follow/ending';
import { createProgram } from '../../apps/cli/src/program';
import { apiDocuments } from '../../apps/coordinator/src/api-documents';
import * as published from '../../packages/contracts/src/published';
import { jsonSchemas } from '../../packages/config/src/json-schemas';
import { readAsSubscriber, RELEASES } from '../released/releases';
import { ROOT } from '../support/slipway';
import { type AsyncApi, asyncApiBreaks, type OpenApi, openApiBreaks } from './api-documents';
import { commandBreaks, type Commands, describeCommands } from './commands';
import { recordEndings } from './endings';
import { exportedNames } from './exported-names';
import { type Schema, schemaBreaks, SchemaComparer, type Versions } from './json-schema';

const generated = JSON.parse(JSON.stringify({ ...jsonSchemas(), ...apiDocuments() }));

describe.each(RELEASES)('against the release $name', (release) => {
  const versionsOf = <Document>(file: string): Versions<Document> => ({
    released: release.json(`interface/schemas/${file}`),
    today: generated[file],
  });

  test.each(['config', 'repository', 'workflow'])('every %s file is still taken, and means the same', (name) => {
    expect(schemaBreaks('sent', versionsOf(`${name}.schema.json`))).toEqual([]);
  });

  test('the HTTP API has no breaking change', () => {
    expect(openApiBreaks(versionsOf<OpenApi>('openapi.json'))).toEqual([]);
  });

  test('the events have no breaking change', () => {
    expect(asyncApiBreaks(versionsOf<AsyncApi>('asyncapi.json'))).toEqual([]);
  });

  // The AsyncAPI document shows every object as open, though a released subscriber takes some as closed.
  test('no event is described with a key that the released slipway/events refuses', async () => {
    const { EVENTS } = await release.eventReader();
    const today: AsyncApi = generated['asyncapi.json'];
    const breaks = Object.entries(EVENTS).flatMap(([name, schema]) => {
      const released = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) as Schema;
      const comparer = new SchemaComparer({ released, today }, 'received');
      return comparer.breaks(name, { released, today: today.components.schemas[name]! });
    });
    expect(breaks).toEqual([]);
  });

  test('slipway/events still exports every name, and knows every type of event', async () => {
    const reader = await release.eventReader();
    expect(exportedNames(ROOT)).toEqual(expect.arrayContaining(release.json('interface/exported-names.json')));
    expect(Object.keys(published)).toEqual(expect.arrayContaining(Object.keys(reader)));
    expect(Object.keys(published.EVENTS)).toEqual(expect.arrayContaining(Object.keys(reader.EVENTS)));
  });

  test('the released reader refuses an unknown state, and passes over an unknown type of event', async () => {
    const reader = await release.eventReader();
    const attributes = {
      specversion: '1.0',
      id: 'r-1',
      source: '/slipway',
      subject: 'r',
      sequence: '1',
      actor: 'ada',
    };
    const envelope = {
      ...attributes,
      time: '2030-01-01T00:00:00.000Z',
      datacontenttype: 'application/json',
      dataschema: '',
    };
    const read = (type: string, to: string) => {
      const event = { ...envelope, type, data: { from: 'coding', to, step: 'code', reason: '' } };
      return readAsSubscriber(reader, event);
    };
    expect(read('slipway.run.transitioned', 'paused')).toMatchObject({ data: { to: 'paused' } });
    expect(() => read('slipway.run.transitioned', 'dozing')).toThrow('cannot read slipway.run.transitioned');
    expect(read('slipway.run.dozed', 'dozing')).toBeNull();
  });

  test('every command, argument and flag is still taken, and means the same', () => {
    const released = release.json<Commands>('interface/commands.json');
    expect(commandBreaks({ released, today: describeCommands(createProgram('0.0.0')) })).toEqual([]);
  });

  test('the result block and the exit statuses are the same, to the letter', async () => {
    const endings = await recordEndings({ conclude, fail, BadInput, RunSummary });
    expect(endings).toEqual(release.json('interface/endings.json'));
  });
});
