import { urlOf } from "../model/query";
import { nameFor } from "../model/spellings";

export const linkToGame = (id: number, move?: number) =>
  move === undefined ? `/games/${id}` : `/games/${id}?move=${move}`;

/** The report on that one spelling. It lists the others. */
export const linkToPlayer = (spelling: string) => urlOf("/players", { name: nameFor([spelling]) });

export const linkToChange = (change: number) => urlOf("/history", { change });

export const linkToEvent = (name: string, round?: string) => urlOf("/events", { name, round });
