import { type ReactNode, useId, useRef } from 'react';

interface ConfirmProps {
  label: ReactNode;
  question: string;
  consequence: string;
  yes: string;
  disabled?: boolean;
  onConfirm: () => void;
}

/** A button for what cannot be undone. */
export function Confirm({ label, question, consequence, yes, disabled, onConfirm }: ConfirmProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = (): void => dialog.current?.close();
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{question}</h2>
        <p className="prose">{consequence}</p>
        <div className="buttons">
          <button type="button" onClick={close}>
            Go back
          </button>
          <button
            type="button"
            className="danger"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {yes}
          </button>
        </div>
      </dialog>
    </>
  );
}
