import type { Position } from "../../api/answers";
import { get, urlOf } from "../../api/request";
import { useAction } from "../../api/useAction";
import { useFixed } from "../../api/useGet";
import { Select } from "../../forms/inputs";
import { useDraft } from "../../forms/useDraft";
import { changesOf, placementOf } from "../../model/scene";
import type { Kind } from "../../model/types";
import { sideOf } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { SetupBoard } from "./SetupBoard";

interface Props {
  kind: Kind;
  fen: string | null;
  onFind: (fen: string) => void;
}

export function PositionSetup({ kind, fen, onFind }: Props) {
  const game = kind.name;
  const start = useFixed<Position>(urlOf("/api/position", { game })).answer;
  const given = useFixed<Position>(fen && urlOf("/api/position", { game, fen })).answer ?? start;
  const [pieces, setPieces] = useDraft(given?.pieces ?? "");
  const [turn, setTurn] = useDraft(String(sideOf(given?.first_half ?? null, 1)));
  const { run, refusal } = useAction();
  const find = async () =>
    onFind((await get<Position>(urlOf("/api/setup", { game, pieces, turn }))).fen);
  const turns = kind.sides.map((side, index) => [String(index), `${side} to move`]);
  return (
    <SetupBoard kind={kind} pieces={placementOf(pieces)} onChange={(p) => setPieces(changesOf(p))}>
      <div className="row">
        {kind.has_turns && (
          <label>
            <span className="unseen">Side to move</span>
            <Select name="turn" options={turns} value={turn} onChange={setTurn} />
          </label>
        )}
        <button type="button" onClick={() => setPieces("")}>Empty</button>
        <button type="button" onClick={() => setPieces(start?.pieces ?? "")}>Start</button>
        <button type="button" className="primary grow" onClick={() => run(find)}>
          Find this position
        </button>
      </div>
      <Notice isFault>{refusal?.message}</Notice>
    </SetupBoard>
  );
}
