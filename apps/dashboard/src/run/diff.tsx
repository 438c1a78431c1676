import { count } from '@slipway/contracts';
import { useQuery } from '@tanstack/react-query';
import parseDiff, { type Change, type File } from 'parse-diff';
import { type ReactNode, useMemo, useState } from 'react';
import { request, runPath } from '../api/client';
import { Fold, Scroller } from '../parts/blocks';
import { Sha } from '../parts/marks';
import { Empty, Loaded } from '../parts/states';
import type { RunRecord } from './record';

/** So many lines are drawn at first: of the files that start open together, and of any one file. */
const INITIAL_LINES = 1500;

function pathOf({ from, to, new: added, deleted }: File): string {
  if (added) return `${to} (new)`;
  if (deleted) return `${from} (deleted)`;
  return from === to ? `${to}` : `${from} → ${to}`;
}

function numbersOf(change: Change): [number?, number?] {
  if (change.content.startsWith('\\')) return [];
  if (change.type === 'normal') return [change.ln1, change.ln2];
  return change.type === 'add' ? [undefined, change.ln] : [change.ln];
}

function Lines({ file }: { file: File }): ReactNode {
  const [limit, setLimit] = useState(INITIAL_LINES);
  const lines = file.chunks.flatMap(({ content, changes }) => [
    { type: 'hunk', content, numbers: [] },
    ...changes.map((change) => ({ ...change, numbers: numbersOf(change) })),
  ]);
  if (lines.length === 0)
    return <p className="muted">No lines to show: the file is binary or empty, or only its name or mode changed.</p>;
  return (
    <Scroller label={pathOf(file)} className="diff">
      <div>
        {lines.slice(0, limit).map(({ type, content, numbers }, index) => (
          <div key={index} className={type}>
            <span>{numbers[0]}</span>
            <span>{numbers[1]}</span>
            <code>{content}</code>
          </div>
        ))}
      </div>
      {lines.length > limit && (
        <button type="button" onClick={() => setLimit(limit * 2)}>
          Show more of the {lines.length - limit} lines left
        </button>
      )}
    </Scroller>
  );
}

function Files({ patch }: { patch: string }): ReactNode {
  const files = useMemo(() => parseDiff(patch), [patch]);
  let drawn = 0;
  if (files.length === 0) return <Empty title="The work so far changes no file" />;
  return (
    <div className="folds">
      {files.map((file, index) => (
        <Fold
          key={index}
          open={(drawn += 10 + file.additions + file.deletions) < INITIAL_LINES}
          summary={
            <span className="named">
              <code>{pathOf(file)}</code>
              <small>
                {count(file.additions, 'line')} added, {file.deletions} removed
              </small>
            </span>
          }
        >
          <Lines file={file} />
        </Fold>
      ))}
    </div>
  );
}

export function Diff({ run: { id, base, head } }: RunRecord): ReactNode {
  const patch = useQuery({
    queryKey: ['diff', id, head?.sha],
    queryFn: async () => (await request(`${runPath(id)}/diff`)).text(),
    enabled: head !== null,
    staleTime: Infinity,
  });
  if (!head || !base) return <Empty title="No commit has been made" />;
  return (
    <>
      <p className="muted">
        From the base <Sha sha={base} /> to <Sha sha={head.sha} />
      </p>
      <Loaded query={patch}>{(text) => <Files key={head.sha} patch={text} />}</Loaded>
    </>
  );
}
