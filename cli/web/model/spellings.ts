// A filter's name that asks for exact spellings: "=Tal,M|=Tal, Mihail".

export const nameFor = (spellings: string[]) =>
  spellings.map((spelling) => `=${spelling.replace(/\|(?=[=\\])/g, "|\\")}`).join("|");

/** Null if the name takes in any spelling that may mean the player. */
export function spellingsIn(name: string): string[] | null {
  if (!name.startsWith("=")) return null;
  const spellings = name.slice(1).split("|=");
  return spellings.map((spelling) => spelling.replaceAll("|\\", "|"));
}

export const titleOf = (name: string) => spellingsIn(name)?.[0] ?? name;
