// What lets this browser in. Unlike a cookie, the storage belongs to this port alone.
const STORED_AS = "boardlog pass";

export const keepPass = (pass: string) => localStorage.setItem(STORED_AS, pass);

export const bearer = (token = localStorage.getItem(STORED_AS)) => `Bearer ${token ?? ""}`;
