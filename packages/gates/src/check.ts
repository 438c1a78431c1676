import type { Check } from '@slipway/contracts';

export const pass = (item: string, note: string): Check => ({ item, ok: true, note });
export const fail = (item: string, note: string): Check => ({ item, ok: false, note });
