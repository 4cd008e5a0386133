import { hasStones } from "../model/boards";
import type { Kind } from "../model/types";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** `boxes` has the centre and size of each cell. */
export interface Geometry {
  width: number;
  height: number;
  /** Around a board of stones, for its coordinates. */
  margin: number;
  boxes: Box[];
}

export const SQUARE = 100;
const NETWORK_SIDE = 880;
const NETWORK_MARGIN = 88;
const STATION = 78;
const JUNCTION = 92;
const TRAY_HEIGHT = 110;
const TRAY_GAP = 16;

export function geometryOf(kind: Kind, flipped: boolean): Geometry {
  const isGrid = kind.layout === "grid";
  const margin = hasStones(kind) ? Math.max(20, 4 * kind.width) : 0;
  const width = isGrid ? kind.width * SQUARE + 2 * margin : NETWORK_SIDE;
  const height = isGrid ? kind.height * SQUARE + 2 * margin : NETWORK_SIDE;
  const trays = kind.cells.filter((cell) => cell.ground === "tray");
  const trayWidth = (width - TRAY_GAP) / trays.length - TRAY_GAP;

  function along(place: number, places: number, length: number) {
    const offset = isGrid
      ? margin + (place + 0.5) * SQUARE
      : NETWORK_MARGIN + (place * (length - 2 * NETWORK_MARGIN)) / places;
    return flipped ? length - offset : offset;
  }

  const boxes = kind.cells.map((cell) => {
    if (cell.ground === "tray") {
      const x = TRAY_GAP + trays.indexOf(cell) * (trayWidth + TRAY_GAP) + trayWidth / 2;
      return { x, y: height + TRAY_HEIGHT / 2, width: trayWidth, height: TRAY_HEIGHT };
    }
    const size = isGrid ? SQUARE : cell.ground === "junction" ? JUNCTION : STATION;
    const [x, y] = [along(cell.x, kind.width, width), along(cell.y, kind.height, height)];
    return { x, y, width: size, height: size };
  });
  return { width, height: height + (trays.length > 0 ? TRAY_HEIGHT + TRAY_GAP : 0), margin, boxes };
}

export function cellAt({ boxes }: Geometry, { x, y }: Point): number | null {
  // Stations are smaller than a fingertip, so each counts as at least a square.
  const reaches = (distance: number, size: number) => 2 * distance <= Math.max(size, SQUARE);
  const cell = boxes.findIndex(
    (box) => reaches(Math.abs(x - box.x), box.width) && reaches(Math.abs(y - box.y), box.height),
  );
  return cell < 0 ? null : cell;
}

/** Where one of `count` pieces that share a cell stands, and its size. */
export function spotIn(box: Box, place: number, count: number): Point & { size: number } {
  if (box.width > box.height) {
    const size = Math.min(64, (box.width - 12) / count);
    return { x: box.x + (place - (count - 1) / 2) * size, y: box.y + 17, size };
  }
  if (count === 1) return { x: box.x, y: box.y, size: box.width };
  const isAloneInRow = place === count - 1 && count % 2 === 1;
  return {
    x: box.x + (isAloneInRow ? 0 : ((place % 2) * 2 - 1) * 20),
    y: box.y + (Math.floor(place / 2) * 2 + 1 - Math.ceil(count / 2)) * 19,
    size: 52,
  };
}
