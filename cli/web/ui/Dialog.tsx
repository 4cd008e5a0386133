import { createContext, ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./IconButton";

export const InDialog = createContext(false);

interface Props {
  title: string;
  isWide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, isWide, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className={isWide ? "wide" : ""} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      <InDialog.Provider value>{children}</InDialog.Provider>
      <IconButton icon="close" label="Close" onClick={onClose} />
    </dialog>
  );
}
