import { atOf, Path } from "../../../model/path";
import { Notice } from "../../../ui/Notice";
import { dropDraft, useDrafts } from "./drafts";

interface Props {
  id: number;
  /** The place whose drafts are in sight already. */
  except?: Path;
  /** Gives a way to go there, if the game still has that place. */
  wayTo?: (path: Path) => (() => void) | undefined;
}

/** The drafts of a game's comments, so that none is forgotten or out of reach. */
export function Unsaved({ id, except, wayTo }: Props) {
  const drafts = useDrafts(id).filter(({ path }) => !except || atOf(path) !== atOf(except));
  return drafts.map((draft, index) => {
    const go = wayTo?.(draft.path);
    return (
      <Notice key={index}>
        Your comment on {draft.title} is not saved: <q className="comment">{draft.text}</q>
        {go && (
          <button type="button" onClick={go}>
            Go there
          </button>
        )}
        <button type="button" onClick={() => dropDraft(id, draft)}>
          Discard
        </button>
      </Notice>
    );
  });
}
