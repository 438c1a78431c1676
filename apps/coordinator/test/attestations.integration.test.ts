import { claimsAbout, readPublicKeys } from '@slipway/attestation';
import { useCluster } from './support/cluster';
import { HANDLERS, HEAD } from './support/jobs';

const cluster = useCluster();

/** The id of the one of `keys` that signed the envelope, or null. */
function signer(envelope, keys) {
  const trusted = readPublicKeys(keys.map(({ public_key }) => public_key).join(''), 'keys');
  return claimsAbout({ commit: HEAD, tree: null }, [envelope], trusted)[0].keyId;
}

test('coordinators share one key, which stays with them, and a new one leaves old statements valid', async () => {
  const [one, two] = await Promise.all([cluster.coordinator(), cluster.coordinator(), cluster.coordinator()]);
  const stored = await cluster.sql('SELECT id, private_key FROM attestation_keys');
  expect(stored).toHaveLength(1);
  const jobs = [];
  await cluster.worker({ publish: (job) => (jobs.push(job), HANDLERS.publish(job)) });
  const attested = async (input: string) => {
    const { id } = await two.reaches((await two.submit({ input })).id, 'completed');
    return (await two.json(`/runs/${id.slice(0, 8)}/attestations`))[0];
  };

  const before = await attested('Add a total');
  const keys = await one.json('/attestation/keys/rotate', {});
  const after = await attested('Add a tax');

  expect(keys).toMatchObject([{ current: true }, { id: stored[0].id, current: false }]);
  expect(await two.json('/attestation/keys')).toEqual(keys);
  expect(await one.json(`/runs/${before.run_id}/attestations`)).toEqual([before]);
  expect([signer(before.envelope, keys), signer(after.envelope, keys)]).toEqual([keys[1].id, keys[0].id]);
  expect(jobs.map(({ note }) => note)).toEqual([before, after].map(({ envelope }) => ({ envelope, push: false })));

  const secret = stored[0].private_key.split('\n')[1];
  const rows = await cluster.sql('SELECT body FROM events UNION ALL SELECT body FROM runs');
  expect(JSON.stringify([jobs, keys, rows])).not.toContain(secret);
  expect(await cluster.sql('SELECT id FROM attestation_keys WHERE private_key IS NOT NULL')).toEqual([
    { id: keys[0].id },
  ]);
});

test('a run with no statement says why', async () => {
  const api = await cluster.coordinator();
  const why = async (id: string) => (await api.json(`/runs/${id}/attestations`))[0];
  const { id } = await api.submit();
  expect(await why(id)).toEqual({ run_id: id, envelope: null, reason: 'it has not ended yet' });
  await api.json(`/runs/${id}/cancel`, {});
  expect(await why(id)).toMatchObject({ envelope: null, reason: 'it did not end in SUCCESS' });
  expect(await cluster.sql('SELECT * FROM attestations')).toEqual([]);
});
