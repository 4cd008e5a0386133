// Replays the games in the page's data. It knows no rules: each move lists the pieces of SVG that
// it switches on or off. The address, as in "#game=3&move=12", is the only state.
"use strict";

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string} kind
 * @property {string} title
 * @property {Record<string, string>} tags
 * @property {string} result
 * @property {number | null} firstHalf Twice the first pair's number, plus 1 if the second side begins.
 * @property {string} moves With commas between.
 * @property {string} frames For each position, its status and the sprites that it switches.
 * @property {Record<string, string>} notes By the number of moves before them.
 * @property {string} flaw
 *
 * @typedef {object} Kind Pairs are upright, then flipped.
 * @property {string} viewBox
 * @property {string} figures
 * @property {string[]} ground
 * @property {string[]} labels
 * @property {string[][]} sprites
 * @property {number[]} marks The sprites that lie under the labels.
 * @property {string[]} statuses
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{games: Game[], kinds: Record<string, Kind>}} */
const data = JSON.parse(byId("data").textContent || "");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const filter = /** @type {HTMLInputElement} */ (byId("filter"));
const MOST_LISTED = 1000;

/** @type {{game: Game | null, moves: string[], frames: number[][], move: number, flipped: boolean, listed: Game[]}} */
const view = { game: null, moves: [], frames: [], move: 0, flipped: false, listed: [] };

/**
 * Users' text only ever enters the page through here, as text.
 * @param {string} name
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/** @param {string} text Five bits to a character, low bits first; from "_" up, more follow. */
function decodeNumbers(text) {
  const numbers = [];
  let number = 0;
  let scale = 1;
  for (const character of text) {
    const digit = character.charCodeAt(0) - 63;
    number += (digit % 32) * scale;
    scale *= 32;
    if (digit < 32) {
      numbers.push(number);
      number = 0;
      scale = 1;
    }
  }
  return numbers;
}

/** @type {(game: Game, move: number) => string} */
const linkTo = (game, move) => `#game=${game.id}&move=${move}`;

/** @type {(game: Game) => string} */
const detailsOf = (game) =>
  [game.tags.Event, game.tags.Date, game.result].filter((text) => text && /[^?.*]/.test(text)).join(" · ");

/** @type {(game: Game, index: number) => string} */
function labelOf(game, index) {
  if (game.firstHalf === null) return `${index + 1}.`;
  const half = game.firstHalf + index;
  return Math.floor(half / 2) + (half % 2 === 0 ? "." : "...");
}

/**
 * Marks one link as the present one, and scrolls its own box, never the page, to show it.
 * @param {HTMLElement} box
 * @param {string} selector
 */
function pointAt(box, selector) {
  for (const old of box.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  const link = box.querySelector(selector);
  if (!(link instanceof HTMLElement)) return;
  link.setAttribute("aria-current", "true");
  const isInSight = link.offsetTop >= box.scrollTop && link.offsetTop + link.offsetHeight <= box.scrollTop + box.clientHeight;
  if (!isInSight) box.scrollTop = link.offsetTop - box.clientHeight / 2;
}

function showList() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  view.listed = data.games.filter((game) => {
    const text = words.length > 0 ? `${game.title} ${Object.values(game.tags).join(" ")}`.toLowerCase() : "";
    return words.every((word) => text.includes(word));
  });
  const items = view.listed.slice(0, MOST_LISTED).map((game) => {
    const link = element("a", { href: linkTo(game, 0), "data-game": String(game.id) }, `${game.id}. ${game.title}`);
    link.append(element("small", {}, detailsOf(game)));
    return element("li", {}, link);
  });
  byId("list").replaceChildren(...items);
  const more = view.listed.length > MOST_LISTED ? `; the first ${MOST_LISTED} are listed` : "";
  byId("count").textContent = `${view.listed.length} of ${data.games.length} games${more}`;
  if (view.game) pointAt(byId("list"), `[data-game="${view.game.id}"]`);
}

/** @param {Game} game */
function showMoves(game) {
  const moves = document.createDocumentFragment();
  /** @type {(text: string | undefined) => void} */
  const addNote = (text) => {
    if (text) moves.append(element("span", { class: "note" }, text), " ");
  };
  addNote(game.notes[0]);
  view.moves.forEach((move, index) => {
    const label = labelOf(game, index);
    const needsLabel = index === 0 || !label.endsWith("...") || game.notes[index];
    // The arrow keys step through the moves, so Tab passes over them.
    const link = element("a", { href: linkTo(game, index + 1), tabindex: "-1", "data-move": String(index + 1) }, move);
    moves.append(element("span", { class: "move" }, element("span", { class: "number" }, needsLabel ? label : ""), link), " ");
    addNote(game.notes[index + 1]);
  });
  addNote(game.flaw);
  moves.append(game.result);
  byId("moves").replaceChildren(moves);
  byId("moves").scrollTop = 0;
}

/** @param {Game} game */
function openGame(game) {
  view.game = game;
  view.moves = game.moves === "" ? [] : game.moves.split(",");
  view.frames = game.frames.split(" ").map(decodeNumbers);
  document.title = byId("title").textContent = game.title;
  byId("details").textContent = detailsOf(game);
  byId("tags").replaceChildren(
    ...Object.entries(game.tags).flatMap(([key, value]) => [element("dt", {}, key), element("dd", {}, value)]));
  slider.max = String(view.moves.length);
  showMoves(game);
  pointAt(byId("list"), `[data-game="${game.id}"]`);
  window.scrollTo(0, 0);
}

/** @param {Game} game */
function showPosition(game) {
  const kind = data.kinds[game.kind];
  /** @type {Set<number>} */
  const shown = new Set();
  for (const [, ...switched] of view.frames.slice(0, view.move + 1)) {
    for (const sprite of switched) if (!shown.delete(sprite)) shown.add(sprite);
  }
  const side = Number(view.flipped);
  /** @type {(areMarks: boolean) => string} */
  const layer = (areMarks) =>
    [...shown].filter((sprite) => kind.marks.includes(sprite) === areMarks).map((sprite) => kind.sprites[sprite][side]).join("");
  byId("board").setAttribute("viewBox", kind.viewBox);
  byId("board").innerHTML = `<defs>${kind.figures}</defs>${kind.ground[side]}${layer(true)}${kind.labels[side]}${layer(false)}`;

  const played = view.move === 0 ? "Start" : `${labelOf(game, view.move - 1)} ${view.moves[view.move - 1]}`;
  byId("status").textContent = `${played} · ${kind.statuses[view.frames[view.move][0]]}`;
  slider.value = String(view.move);
  slider.setAttribute("aria-valuetext", played);
  byId("flip").setAttribute("aria-pressed", String(view.flipped));
  pointAt(byId("moves"), `[data-move="${view.move}"]`);
}

/** @type {(game: Game | null | undefined, move: number) => void} */
function show(game, move) {
  if (!game) return;
  if (game !== view.game) openGame(game);
  view.move = Math.max(0, Math.min(Math.trunc(move) || 0, view.moves.length));
  showPosition(game);
}

/** @type {(game: Game | null | undefined, move: number) => void} */
function go(game, move) {
  show(game, move);
  // Replacing, so that stepping through a game does not fill the Back button's history.
  if (game) history.replaceState(null, "", linkTo(game, view.move));
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  show(data.games.find((game) => String(game.id) === address.get("game")) || data.games[0], Number(address.get("move")));
}

/** @type {(step: number) => void} */
const stepGame = (step) => go(view.listed[view.listed.findIndex((game) => game === view.game) + step], 0);

/** @type {Record<string, () => void>} */
const actions = {
  first: () => go(view.game, 0),
  back: () => go(view.game, view.move - 1),
  forward: () => go(view.game, view.move + 1),
  last: () => go(view.game, view.moves.length),
  flip: () => {
    view.flipped = !view.flipped;
    show(view.game, view.move);
  },
};

/** @type {Record<string, () => void>} */
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  End: actions.last,
  f: actions.flip,
  p: () => stepGame(-1),
  n: () => stepGame(1),
  "/": () => filter.focus(),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
slider.addEventListener("input", () => go(view.game, Number(slider.value)));
filter.addEventListener("input", showList);
filter.addEventListener("keydown", (event) => {
  if (event.key === "Enter") go(view.listed[0], 0);
  if (event.key === "Enter" || event.key === "Escape") filter.blur();
});
document.addEventListener("keydown", (event) => {
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.target === filter || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
window.addEventListener("hashchange", followAddress);

byId("stage").hidden = byId("record").hidden = data.games.length === 0;
showList();
followAddress();
