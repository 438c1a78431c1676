import type { WriteClients } from '../access';
import type { FollowClient } from '../adapters/follow-types';
import type { ForgeAdapter, ForgeClient } from '../adapters/types';

/** The clients for one try at a call. */
export interface Clients {
  adapter: ForgeAdapter;
  forge: ForgeClient;
  follow: FollowClient;
}

export type Writing = WriteClients<Clients>;
