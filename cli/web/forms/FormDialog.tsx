import type { FormEvent, ReactNode } from "react";
import { useAction } from "../api/useAction";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";

const CONFLICT =
  "Someone else changed this game meanwhile, and it has been reloaded. " +
  "Your change is still here: send it again to apply it on top of theirs.";

interface Props {
  title: string;
  action: string;
  /** What to say if someone else has changed the game. */
  conflict?: string;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once its work is done. A refusal leaves it open, with all that was typed. */
export function FormDialog({
  title,
  action,
  conflict = CONFLICT,
  onSubmit,
  onClose,
  children,
}: Props) {
  const { run, isBusy, refusal } = useAction();
  async function submit(event: FormEvent) {
    event.preventDefault();
    if (!isBusy && (await run(onSubmit))) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" aria-busy={isBusy} onSubmit={submit}>
        {children}
        <Notice isFault>{refusal?.facts.expected ? conflict : refusal?.message}</Notice>
        <div className="row ends">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button className="primary">{action}</button>
        </div>
      </form>
    </Dialog>
  );
}
