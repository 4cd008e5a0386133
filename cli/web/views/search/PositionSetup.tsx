import { get } from "../../api/client";
import { useFixed } from "../../api/queries";
import { useAction } from "../../api/useAction";
import { Select } from "../../forms/inputs";
import { useDraft } from "../../forms/useDraft";
import { onBoard } from "../../model/boards";
import { changesOf, placementOf } from "../../model/scene";
import type { Kind } from "../../model/types";
import { sideOf } from "../../model/wording";
import { useAddress } from "../../ui/address";
import { Notice } from "../../ui/Notice";
import { SetupBoard } from "./SetupBoard";

interface Props {
  kind: Kind;
  fen: string | null;
  onFind: (fen: string) => void;
}

export function PositionSetup({ kind, fen, onFind }: Props) {
  const game = kind.name;
  const start = useFixed("/api/position", { query: { game } }).answer;
  const given = useFixed("/api/position", fen ? { query: { game, fen } } : null).answer ?? start;
  const [pieces, setPieces] = useDraft(given?.pieces ?? "");
  const [turn, setTurn] = useDraft(String(sideOf(given?.first_half ?? null, 1)));
  const { run, refusal } = useAction([pieces, turn, useAddress().search].join());
  const find = async () =>
    onFind(
      (
        await get("/api/setup", {
          query: { game, pieces, turn: Number(turn), fen: given?.own_board && given.fen },
        })
      ).sought,
    );
  const turns = kind.sides.map((side, index) => [String(index), `${side} to move`]);
  return (
    <SetupBoard
      kind={onBoard(kind, given?.own_board)}
      pieces={placementOf(pieces)}
      onChange={(p) => setPieces(changesOf(p))}
    >
      <div className="row">
        {kind.has_turns && (
          <label>
            <span className="unseen">Side to move</span>
            <Select name="turn" options={turns} value={turn} onChange={setTurn} />
          </label>
        )}
        <button type="button" onClick={() => setPieces("")}>
          Empty
        </button>
        <button type="button" onClick={() => setPieces(start?.pieces ?? "")}>
          Start
        </button>
        <button type="button" className="primary grow" onClick={() => run(find)}>
          Find this position
        </button>
      </div>
      <Notice isFault>{refusal?.message}</Notice>
    </SetupBoard>
  );
}
