import { useLive, write } from "../../api/queries";
import type { Versions } from "../../api/schema.generated";
import { FormDialog } from "../../forms/FormDialog";
import { timeText } from "../../model/wording";
import { undoingOf } from "./undoing";
import { LOOK_AGAIN, useSeenVersion } from "./useSeenVersion";

interface Props {
  id: number;
  version: number;
  onRestored?: () => void;
  onClose: () => void;
}

function Question({
  id,
  version,
  versions,
  onRestored,
  onClose,
}: Props & Pick<Versions, "versions">) {
  const later = versions.filter((each) => each.version > version);
  const asSeen = useSeenVersion(
    later.reduce((most, each) => Math.max(most, each.version), version),
  );
  async function restore(expected: number) {
    const written = await write(
      "/api/games/{id}/restore",
      { version, expect_version: expected },
      id,
    );
    undoingOf(id).noteUndo(version, written.version);
    onRestored?.();
  }
  return (
    <FormDialog
      title={`Go back to version ${version}?`}
      action="Restore"
      conflict={LOOK_AGAIN}
      onSubmit={() => asSeen(restore)}
      onClose={onClose}
    >
      <p>These changes would go from the game. Its versions keep them.</p>
      <ul className="going">
        {later.map((each) => (
          <li key={each.version}>
            {each.what || each.type} <span className="faint small">{timeText(each.time)}</span>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}

/** Says what has been done since that version, by anyone, and asks before going back to it. */
export function RestoreDialog(props: Props) {
  const { answer } = useLive("/api/games/{id}/history", { path: { id: props.id } });
  return answer && <Question {...props} versions={answer.versions} />;
}
