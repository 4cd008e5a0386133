import { FormEvent, useRef, useState } from "react";
import { Refusal, Refused } from "../../api/refusal";
import { upload } from "../../api/upload";
import { useAction } from "../../api/useAction";
import { Field } from "../../forms/Field";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { complaintText } from "./complaints";
import type { Job, RefusedGame } from "./jobs";
import { Readings } from "./Readings";

interface Props {
  job: Job;
  game: RefusedGame;
  onAmend: (news: Partial<RefusedGame>) => void;
  onClose: () => void;
}

/** A refused game is mended by choosing one of its legal readings, or by editing its text. */
export function MendDialog({ job, game, onAmend, onClose }: Props) {
  // A text field has only one kind of line end.
  const [text, setText] = useState(game.text.replace(/\r\n?/g, "\n"));
  const [tried, setTried] = useState(text);
  const field = useRef<HTMLTextAreaElement>(null);
  const { run, isBusy, refusal } = useAction();

  async function store(mended: string) {
    let refused: Refused = game.refusal;
    // The server has decoded the text, so the file's encoding no longer applies.
    const options = { ...job.options, encoding: "" };
    const counts = await upload(new File([mended], job.name), options, (news) => {
      if ("refusal" in news && news.refusal.code !== "warning") refused = news.refusal;
    });
    if (counts.refused > 0) throw new Refusal(refused);
    onAmend({
      outcome: counts.imported > 0 ? "Mended and imported" : "Mended; it was stored already",
    });
    onClose();
  }
  async function submit(event: FormEvent) {
    event.preventDefault();
    if (!(await run(() => store(text)))) setTried(text);
  }
  function goToFault() {
    const word = game.refusal.text ?? "";
    // The same text may stand earlier too, as a move that was legal.
    const at = word && text.indexOf(word) === text.lastIndexOf(word) ? text.indexOf(word) : -1;
    field.current?.focus();
    field.current?.form?.scrollIntoView({ block: "end" });
    if (at >= 0) field.current?.setSelectionRange(at, at + word.length);
  }
  function close() {
    if (text.trim() !== "") onAmend({ text });
    onClose();
  }

  return (
    <Dialog title="Mend a refused game" isWide onClose={close}>
      <div className="stack">
        {!refusal && <p>{complaintText(game.refusal.message, job.name)}</p>}
        <Readings
          key={tried}
          text={tried}
          options={job.options}
          isDisabled={isBusy || text !== tried}
          onAccept={(reading) => run(() => store(reading))}
          onEdit={goToFault}
        />
        <form className="stack" onSubmit={submit}>
          <Field label="The game’s text, which you can edit">
            <textarea
              ref={field}
              className="as-written"
              rows={10}
              required
              spellCheck={false}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </Field>
          <Notice isFault>{refusal && complaintText(refusal.facts.message, job.name)}</Notice>
          <div className="row ends">
            <button className={text === tried ? "" : "primary"} disabled={isBusy}>
              Import this text
            </button>
          </div>
        </form>
      </div>
    </Dialog>
  );
}
