// Writes the types and the filter's fields of the API that a built program serves:
// node generate.js PROGRAM [--check].
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import openapiTS, { astToString } from "openapi-typescript";

const [program, mode] = process.argv.slice(2);
const HEAD = "// Generated from /api/openapi.json by `npm run generate`. Do not edit.\n";

async function ask(server, paths) {
  for await (const address of createInterface(server.stdout)) {
    const answerTo = async (path) => (await fetch(address.replace("/?", `${path}?`))).json();
    return Promise.all(paths.map(answerTo));
  }
  throw new Error(`${program} serve printed no address`);
}

const folder = mkdtempSync(`${tmpdir()}/boardlog-`);
const server = spawn(program, ["--db", `${folder}/empty.db`, "serve", "--port", "0"]);
const [document, { kinds }] = await ask(server, ["/api/openapi.json", "/api/kinds"]).finally(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});
// The page learns of the games from the server, so a new game leaves these types as they are.
const withoutGames = (key, value) =>
  key === "enum" && value.includes(kinds[0].name) ? undefined : value;
const options = { rootTypes: true, rootTypesNoSchemaPrefix: true };
const types = await openapiTS(JSON.parse(JSON.stringify(document, withoutGames)), options);

const fields = document.paths["/api/games"].get.parameters
  .filter((parameter) => "x-field" in parameter)
  .map(({ name, schema, "x-field": field }) => ({
    key: name,
    ...field,
    choices: withoutGames("enum", (schema.items ?? schema).enum ?? []) ?? [],
    isRepeated: schema.type === "array",
  }));
const rows = fields.map((field) => `  ${JSON.stringify(field)},\n`).join("");

for (const [path, text] of [
  ["../api/schema.generated.ts", HEAD + astToString(types)],
  ["../filters/fields.generated.ts", `${HEAD}export const FILTER_FIELDS = [\n${rows}];\n`],
]) {
  const file = new URL(path, import.meta.url);
  if (mode !== "--check") writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text)
    throw new Error("The page's types are stale: run `npm run generate` in cli/web.");
}
