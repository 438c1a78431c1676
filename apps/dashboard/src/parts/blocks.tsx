import { type ReactNode, useEffect, useId, useState } from 'react';

export function Title({ children }: { children: string }): ReactNode {
  useEffect(() => void (document.title = `${children} · Slipway`), [children]);
  return <h1>{children}</h1>;
}

export function Card({
  title,
  className = '',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={`card ${className}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

interface FoldProps {
  summary: ReactNode;
  open?: boolean;
  /** For fields, which keep their values while it is shut. Other content is not made until it is opened. */
  keep?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

export function Fold({ summary, open = false, keep = false, onToggle, children }: FoldProps): ReactNode {
  const [shown, setShown] = useState(open);
  return (
    <details
      open={shown}
      onToggle={({ currentTarget }) => {
        setShown(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>{summary}</summary>
      {(shown || keep) && <div className="folded">{children}</div>}
    </details>
  );
}

/** A box that scrolls has to take the focus, or a keyboard could not scroll it. */
export function Scroller({
  label,
  className = '',
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`scroller ${className}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

// eslint-disable-next-line no-control-regex
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

export function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Scroller label={label} className="verbatim">
      <pre>{text.replace(COLOUR_CODES, '')}</pre>
    </Scroller>
  );
}

interface TableProps {
  label: string;
  columns: string[];
  rows: { key: string; cells: ReactNode[] }[];
}

/** On a phone each row becomes a block, in which a cell shows its column's name. */
export function Table({ label, columns, rows }: TableProps): ReactNode {
  return (
    <table className="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells }) => (
          <tr key={key}>
            {cells.map((cell, index) => (
              <td key={index} data-column={columns[index]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
