// A watch and its items as they are stored.
import { readableVersion } from '@slipway/contracts';
import { WatchedItem, WatchState } from './watch/state';

/** Throws NewerFormat for the watch of a newer Slipway. */
export function readStoredWatch(body: string): WatchState {
  const json: unknown = JSON.parse(body);
  readableVersion(json, 'A watch');
  return WatchState.parse(json);
}

export function readStoredItem(body: string): WatchedItem {
  return WatchedItem.parse(JSON.parse(body));
}
