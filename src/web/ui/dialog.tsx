import "./dialog.css";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** A stray click outside it must not throw away what has been typed. */
  holdsWork?: boolean;
  children: ReactNode;
  /** Buttons that stay in sight while the rest scrolls. */
  footer?: ReactNode;
}

export function Dialog({ title, onClose, wide, holdsWork, children, footer }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!holdsWork} onOpenChange={onClose}>
      <Modal className={wide ? "modal wide" : "modal"}>
        <AriaDialog className="dialog">
          <div className="dialog-head">
            <Heading slot="title">{title}</Heading>
            <button type="button" className="button quiet" aria-label="Close" onClick={onClose}>
              ×
            </button>
          </div>
          <div className="dialog-body stack">{children}</div>
          {footer && <div className="dialog-foot row">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends Pick<DialogProps, "title" | "onClose" | "children"> {
  action: string;
  onConfirm(): void;
}

export function Confirm({ action, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  function confirm(): void {
    dialog.onClose();
    onConfirm();
  }
  const footer = (
    <>
      <button type="button" className="button" onClick={dialog.onClose}>
        Cancel
      </button>
      <button type="button" className="button primary" onClick={confirm}>
        {action}
      </button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
