import { ChangeEvent, useEffect, useState } from "react";
import { MOST_MEGABYTES } from "../../api/upload";

/** While it is shown, files may be dropped anywhere on the page. */
export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const shown = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") [...event.dataTransfer.files].forEach(onFile);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, onDrag, { signal: shown.signal });
    return () => shown.abort();
  }, [onFile]);
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    [...(target.files ?? [])].forEach(onFile);
    // Else choosing the same file again would be no change.
    target.value = "";
  }
  return (
    <label className={isOver ? "drop-zone over" : "drop-zone"}>
      <strong>Drop files here, or choose them</strong>
      <span className="faint">
        Records of games, plain or compressed, up to {MOST_MEGABYTES} MB each
      </span>
      <input className="unseen" type="file" multiple onChange={onChange} />
    </label>
  );
}
