import { existsSync } from 'node:fs';
import * as z from 'zod';
import type { NatsAddress } from './connection';

export const CertificateFile = z.string().refine(existsSync, 'there is no such file');

/** How a service that runs as a process of its own is told of NATS. */
export const NatsVariables = z.object({
  SLIPWAY_NATS_URL: z.string(),
  SLIPWAY_NATS_USER: z.string().optional(),
  SLIPWAY_NATS_PASSWORD: z.string().optional(),
  SLIPWAY_NATS_CA_FILE: CertificateFile.optional(),
  // JetStream's own limit.
  SLIPWAY_NATS_REPLICAS: z.coerce.number().int().min(1).max(5).optional(),
});

export function natsAddressOf(variables: z.infer<typeof NatsVariables>): NatsAddress {
  return {
    url: variables.SLIPWAY_NATS_URL,
    user: variables.SLIPWAY_NATS_USER,
    password: variables.SLIPWAY_NATS_PASSWORD,
    caFile: variables.SLIPWAY_NATS_CA_FILE,
    replicas: variables.SLIPWAY_NATS_REPLICAS,
  };
}
