import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Alert } from "../ui/page.tsx";
import { useDesk } from "./desk.ts";

interface FormDialogProps {
  title: string;
  /** The label of the button that submits it. */
  action: string;
  wide?: boolean;
  disabled?: boolean;
  /** True if it was accepted. */
  onSubmit(): Promise<boolean>;
  onClose(): void;
  children: ReactNode;
}

/** A change to a campaign. It stays open, with all that was typed, until the change is accepted. */
export function FormDialog({ action, disabled, onSubmit, onClose, ...dialog }: FormDialogProps): ReactNode {
  const desk = useDesk();
  function close(): void {
    desk.clearError();
    onClose();
  }
  const footer = (
    <>
      <Alert>{desk.error}</Alert>
      <button type="button" className="button" onClick={close}>
        Cancel
      </button>
      <button
        type="button"
        className="button primary"
        disabled={desk.busy || disabled}
        onClick={async () => (await onSubmit()) && onClose()}
      >
        {action}
      </button>
    </>
  );
  return <Dialog {...dialog} holdsWork onClose={close} footer={footer} />;
}
