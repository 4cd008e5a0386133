// Bundles both pages: node bundle.js SOURCES. The working folder has the packages, and gets
// the bundles. No package that is only for development is needed.
import { build } from "esbuild";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const sources = process.argv[2];
const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

const { metafile } = await build({
  entryPoints: [`${sources}/app.tsx`, `${sources}/page.tsx`],
  outdir: ".",
  // An alias is looked up in the working folder, rather than beside the sources.
  alias: Object.fromEntries(Object.keys(manifestOf(".").dependencies).map((name) => [name, name])),
  bundle: true,
  minify: true,
  target: "es2022",
  metafile: true,
  logLevel: "warning",
});
const inputs = Object.keys(metafile.inputs);

function licenceOf(folder) {
  const { name, version, license } = manifestOf(folder);
  const file = ["LICENSE", "license"].map((each) => `${folder}/${each}`).find(existsSync);
  return `${name} ${version} (${license})\n\n${file ? readFileSync(file, "utf8") : ""}`;
}
const packages = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/g) ?? []);
writeFileSync("licences", [...new Set(packages)].map(licenceOf).join("\n"));

// Tells Make or Ninja when to bundle again.
const [target, ...needed] = ["app.inc", ...inputs].map((path) =>
  resolve(path).replace(/[ #]/g, "\\$&"),
);
writeFileSync("bundle.d", `${target}: ${needed.join(" ")}\n`);
