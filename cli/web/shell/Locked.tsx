import { enter } from "../api/access";
import { refresh } from "../api/queries";
import { useAction } from "../api/useAction";
import { LineForm } from "../forms/LineForm";
import { Empty } from "../ui/Empty";
import { Notice } from "../ui/Notice";

export function Locked() {
  const { run, refusal } = useAction();
  const submit = (text: string) => run(() => enter(text.replace(/.*[?&]token=/, "")).then(refresh));
  return (
    <Empty title="This browser has no key to the archive">
      <p className="faint">
        Open the last address that <code>boardlog serve</code> printed, or paste it here. Each
        address lets one browser in. The server’s <code>BOARDLOG_TOKEN</code> works here too.
      </p>
      <LineForm label="Address or token" type="password" action="Open" onSubmit={submit} />
      <Notice isFault>{refusal && "That did not open the archive."}</Notice>
    </Empty>
  );
}
