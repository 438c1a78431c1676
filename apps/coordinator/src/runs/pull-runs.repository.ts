import { Inject, Injectable } from '@nestjs/common';
import { PullState, type RunSummary } from '@slipway/contracts';
import { readStoredItem, type WatchedPull } from '@slipway/workflow';
import { Database } from '../database/database';

export interface PullOfRun {
  watchId: string;
  pull: WatchedPull;
}

function idsIn({ id, children }: RunSummary): string[] {
  return [id, ...children.flatMap(idsIn)];
}

/** Which pull request a run has. */
@Injectable()
export class PullRunsRepository {
  constructor(@Inject(Database) private readonly database: Database) {}

  /** The runs that no watch knows of yet, oldest first. */
  unattached(): Promise<{ runId: string; isOld: boolean }[]> {
    const select = { runId: true, isOld: true };
    return this.database.pullRun.findMany({ where: { watchId: null }, select, orderBy: { run: { position: 'asc' } } });
  }

  async isUnattached(runId: string): Promise<boolean> {
    return (await this.database.pullRun.count({ where: { runId, watchId: null } })) > 0;
  }

  async remove(runId: string): Promise<void> {
    await this.database.pullRun.deleteMany({ where: { runId } });
  }

  /** By run id, for those of the runs that a watch knows of. */
  async pullsOf(runIds: readonly string[]): Promise<Map<string, PullOfRun>> {
    if (runIds.length === 0) return new Map();
    const select = { runId: true, item: { select: { watchId: true, body: true } } };
    const rows = await this.database.pullRun.findMany({ where: { runId: { in: [...runIds] } }, select });
    return new Map(
      rows.flatMap(({ runId, item }) => {
        const pull = item && readStoredItem(item.body);
        return item && pull?.kind === 'pull' ? [[runId, { watchId: item.watchId, pull }] as const] : [];
      }),
    );
  }

  /** A run's own state ends with its delivery, so its summary says `open` for ever. */
  async withPullStates<Summary extends RunSummary>(summaries: readonly Summary[]): Promise<Summary[]> {
    const select = { runId: true, item: { select: { url: true, state: true } } };
    const rows = await this.database.pullRun.findMany({ where: { runId: { in: summaries.flatMap(idsIn) } }, select });
    const items = new Map(rows.map(({ runId, item }) => [runId, item]));
    const updated = <Some extends RunSummary>(summary: Some): Some => {
      const item = items.get(summary.id);
      const url = summary.pull_request?.url ?? item?.url;
      const pull_request = url && item?.state ? { url, state: PullState.parse(item.state) } : null;
      return { ...summary, ...(pull_request && { pull_request }), children: summary.children.map(updated) };
    };
    return summaries.map(updated);
  }
}
