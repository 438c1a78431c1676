import { type ReactNode, useId } from 'react';

export interface Entries {
  /** Undefined for a field that is blank. */
  text: (name: string) => string | undefined;
  all: (name: string) => string[];
  form: HTMLFormElement;
}

/** What was typed stays in the fields, also after a refusal. */
export function Form(props: {
  className?: string;
  onSubmit: (entries: Entries) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      className={props.className ?? 'form'}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        const all = (name: string): string[] =>
          data.getAll(name).filter((value): value is string => typeof value === 'string' && value.trim() !== '');
        props.onSubmit({ all, text: (name) => all(name)[0], form });
      }}
    >
      {props.children}
    </form>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, ...(hint && { 'aria-describedby': `${id}-hint` }) })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox({ name, value, children }: { name: string; value?: string; children: ReactNode }): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" name={name} value={value} />
      <span>{children}</span>
    </label>
  );
}

export function NeedsScope({ scope, to }: { scope: string; to: string }): ReactNode {
  return (
    <p className="muted">
      To {to}, sign in with a token that has the scope <code>{scope}</code>.
    </p>
  );
}
