import { ChangeEvent, DragEvent, useState } from "react";

export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const [isOver, setOver] = useState(false);
  function onDragOver(event: DragEvent) {
    event.preventDefault();
    setOver(true);
  }
  function onDrop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    [...event.dataTransfer.files].forEach(onFile);
  }
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    [...(target.files ?? [])].forEach(onFile);
    // Else choosing the same file again would be no change.
    target.value = "";
  }
  return (
    <label
      className={isOver ? "drop-zone over" : "drop-zone"}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <strong>Drop files here, or choose them</strong>
      <span className="faint">PGN, PDN and logs, plain or compressed, up to 256 MiB each</span>
      <input className="unseen" type="file" multiple onChange={onChange} />
    </label>
  );
}
