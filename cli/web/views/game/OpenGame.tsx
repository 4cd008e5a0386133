import { Link } from "wouter";
import { playedIn, usePosition } from "../../api/positions";
import { Chooser } from "../../hand/Chooser";
import { EnginePanel } from "../../hand/EnginePanel";
import { MoveEntry } from "../../hand/MoveEntry";
import { useHand } from "../../hand/useHand";
import { onBoard } from "../../model/boards";
import { atOf, follow, hasPath, Path } from "../../model/path";
import { urlOf } from "../../model/query";
import type { Tree } from "../../model/types";
import { GameHeading } from "../../replay/GameHeading";
import { Reference } from "../../replay/Reference";
import { Replay } from "../../replay/Replay";
import { useMoveMenu } from "../../replay/useMoveMenu";
import { useArchive, useKind } from "../../shell/archive";
import { linkToEvent, linkToGame, linkToPlayer } from "../../shell/links";
import { Notice } from "../../ui/Notice";
import { ExportMenu } from "../games/ExportMenu";
import { ShapeLink } from "../shapes/ShapeLink";
import { EditBar } from "./EditBar";
import { EditNotices } from "./EditNotices";
import { ExplorerPanel } from "./explorer/ExplorerPanel";
import { moveEdits } from "./moveEdits";
import { focusComment, MoveNotes } from "./notes/MoveNotes";
import { Unsaved } from "./notes/Unsaved";
import { PenTools } from "./PenTools";
import { useDrawing } from "./useDrawing";
import { useEditor } from "./useEditor";
import { usePlace } from "./usePlace";
import { useRecorder } from "./useRecorder";
import { RestoreVersion, Versions } from "./Versions";
import "./game.css";

const WRITING_KEYS =
  "M types a move, C a comment, and U or Ctrl+Z undoes the last edit. " +
  "The right button draws on the board: in red with Shift, blue with Alt, and yellow with both.";

export function OpenGame({ tree, isOldVersion }: { tree: Tree; isOldVersion: boolean }) {
  const kind = onBoard(useKind(tree.game), tree.own_board);
  const canWrite = !useArchive().about.read_only && !isOldVersion;
  const place = usePlace(tree, kind);
  const editor = useEditor(tree, place);
  const recorder = useRecorder(tree, place, editor);
  const drawing = useDrawing(tree, kind, place, editor);
  const menu = useMoveMenu(tree, editor.tell, (at) =>
    canWrite ? moveEdits(tree, editor, at) : [],
  );

  const played = playedIn(tree, place.path);
  const { data: position, isPending } = usePosition(played);
  const isWriting = recorder.isBusy || editor.isBusy;
  const legal = position?.hand ?? [];
  const hand = useHand(atOf(place.path), isWriting ? [] : legal, ({ move }) => recorder.play(move));
  const add = canWrite ? (text: string) => isWriting || recorder.play(text) : undefined;
  const wayTo = (path: Path) =>
    hasPath(tree, path) ? () => place.go(follow(tree, path)) : undefined;

  const writing = canWrite && {
    touch: hand.touch,
    pen: drawing.pen,
    unsaved: recorder.scene ?? drawing.unsaved,
    tools: <PenTools colour={drawing.pen.colour} onChange={drawing.setColour} />,
    onComment: focusComment,
  };
  return (
    <>
      <GameHeading
        tree={tree}
        kind={kind}
        linkToPractise={`${place.linkTo(place.cursor)}&practise=1`}
        linkToEvent={linkToEvent}
      />
      <Notice isFault>{place.fault}</Notice>
      {isOldVersion && (
        <Notice>
          This is version {tree.version}. <Link href={linkToGame(tree.id)}>See the latest</Link>
          <RestoreVersion id={tree.id} version={tree.version} />
        </Notice>
      )}
      <Replay
        tree={tree}
        kind={kind}
        cursor={place.cursor}
        flipped={place.flipped}
        onChange={place.go}
        onMenu={menu.open}
        linkToPlayer={linkToPlayer}
        {...writing}
      >
        <EditNotices editor={editor} recorder={recorder} />
        <div className="advisers">
          <EnginePanel
            kind={kind}
            played={played}
            firstHalf={tree.first_half}
            onChoose={add && ((line) => add(line.join(" ")))}
          />
          <ExplorerPanel tree={tree} kind={kind} place={place} fen={position?.fen} onChoose={add} />
        </div>
        {canWrite && (
          <div className="card stack editing" aria-busy={isPending || isWriting}>
            <MoveNotes tree={tree} place={place} editor={editor} />
            <MoveEntry legal={legal} isBusy={isWriting} onPlay={recorder.play} />
            <EditBar tree={tree} place={place} editor={editor} onMenu={menu.open} />
          </div>
        )}
        <Unsaved id={tree.id} except={canWrite ? place.path : undefined} wayTo={wayTo} />
        <div className="toolbar">
          <Link
            className="button"
            href={urlOf(
              "/explore",
              position ? { game: kind.name, fen: position.fen } : { ...played },
            )}
          >
            Explore this position
          </Link>
          {position && (
            <Link
              className="button"
              href={urlOf("/search", { game: kind.name, fen: position.fen, similar: true })}
            >
              Similar positions
            </Link>
          )}
          <ShapeLink kind={kind} fen={position?.fen} />
          {!isOldVersion && <ExportMenu what="this game" games={[tree]} />}
        </div>
        <Reference tree={tree} kind={kind} keys={canWrite ? WRITING_KEYS : ""} />
        <Versions id={tree.id} shown={tree.version} />
      </Replay>
      <Chooser kind={kind} choices={hand.choices} choose={hand.choose} />
      {menu.element}
    </>
  );
}
