import { urlOf } from "../model/query";

export const linkToGame = (id: number, move?: number) =>
  move === undefined ? `/games/${id}` : `/games/${id}?move=${move}`;

export const linkToPlayer = (name: string) => urlOf("/players", { name });

export const linkToChange = (change: number) => urlOf("/history", { change });

export const linkToEvent = (name: string, round?: string) => urlOf("/events", { name, round });
