import { Link } from "wouter";
import { useFixed } from "../../api/queries";
import { Chooser } from "../../hand/Chooser";
import { EnginePanel } from "../../hand/EnginePanel";
import { MoveEntry } from "../../hand/MoveEntry";
import { useHand } from "../../hand/useHand";
import { fenAt } from "../../model/cursor";
import { urlOf } from "../../model/query";
import type { Tree } from "../../model/types";
import { GameHeading } from "../../replay/GameHeading";
import { Reference } from "../../replay/Reference";
import { Replay } from "../../replay/Replay";
import { useArchive, useKind } from "../../shell/archive";
import { linkToGame, linkToPlayer } from "../../shell/links";
import { Notice } from "../../ui/Notice";
import { ExportMenu } from "../games/ExportMenu";
import { EditBar } from "./EditBar";
import { RecorderNotices } from "./RecorderNotices";
import { usePlace } from "./usePlace";
import { useRecorder } from "./useRecorder";
import { Restore, Versions } from "./Versions";

const WRITING_KEYS = "M types a move, and C a comment.";

export function OpenGame({ tree, isOldVersion }: { tree: Tree; isOldVersion: boolean }) {
  const kind = useKind(tree.game);
  const canWrite = !useArchive().about.read_only && !isOldVersion;
  const { cursor, moves, flipped, fault, go, goWhenWritten, isAwaiting } = usePlace(tree, kind);
  const fen = fenAt(tree, cursor);
  const here = { game: kind.name, fen };
  const position = useFixed("/api/position", canWrite ? { query: here } : null);
  const recorder = useRecorder(tree, cursor, goWhenWritten);
  const legal = position.isStale ? [] : (position.answer?.hand ?? []);
  const isWriting = recorder.isBusy || isAwaiting;
  const hand = useHand(fen, isWriting ? [] : legal, recorder.play);

  return (
    <>
      <GameHeading tree={tree} kind={kind} />
      <Notice isFault>{fault}</Notice>
      {isOldVersion && (
        <Notice>
          This is version {tree.version}. <Link href={linkToGame(tree.id)}>See the latest</Link>
          <Restore id={tree.id} version={tree.version} />
        </Notice>
      )}
      <Replay
        tree={tree}
        kind={kind}
        cursor={cursor}
        flipped={flipped}
        onChange={go}
        touch={canWrite ? hand.touch : undefined}
        linkToPlayer={linkToPlayer}
      >
        <RecorderNotices recorder={recorder} />
        {canWrite && (
          <div className="card stack" aria-busy={position.isStale || isWriting}>
            <MoveEntry legal={legal} isBusy={isWriting} onPlay={recorder.play} />
            <EditBar tree={tree} cursor={cursor} moves={moves} onWritten={goWhenWritten} />
          </div>
        )}
        <EnginePanel kind={kind} played={{ ...here, fen: tree.start.fen ?? "", move: moves }} />
        <div className="toolbar">
          <Link className="button" href={urlOf("/explore", here)}>
            Explore this position
          </Link>
          {!isOldVersion && <ExportMenu what="this game" query={{ id: tree.id }} kinds={[kind]} />}
        </div>
        <Reference tree={tree} kind={kind} keys={canWrite ? WRITING_KEYS : ""} />
        <Versions id={tree.id} shown={tree.version} />
      </Replay>
      <Chooser kind={kind} choices={hand.choices} choose={hand.choose} />
    </>
  );
}
