// Builds the site into target/site. It needs Rust with the wasm32-unknown-unknown target, and clang.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import esbuild from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const root = path.resolve(import.meta.dirname, "../..");
const [site, work] = ["site", "site-core"].map((name) => path.join(root, "target", name));

/** @param {string} file From the project's root. */
const read = (file) => fs.readFileSync(path.join(root, file), "utf8");

/** Runs `cargo WORDS` for WebAssembly. @param {string[]} words @param {Record<string, string>} environment */
function cargo(words, environment = {}) {
  const metadata = execFileSync("cargo", ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`], { cwd: root, maxBuffer: 1e8 });
  /** @type {{name: string, manifest_path: string}[]} */
  const packages = JSON.parse(metadata.toString()).packages;
  const manifest = packages.find(({ name }) => name === "tree-sitter-language")?.manifest_path ?? "";
  const headers = path.join(path.dirname(manifest), "wasm", "include");
  // The C grammar still compiles a libc of its own, which tree-sitter now brings. It gets an empty one.
  const noLibc = path.join(work, "no-libc");
  fs.mkdirSync(noLibc, { recursive: true });
  for (const name of ["stdio.c", "stdlib.c", "string.c"]) fs.appendFileSync(path.join(noLibc, name), "");
  const overrides = Object.entries({ "wasm-headers": headers, "wasm-src": noLibc })
    .map(([key, value]) => `--config=target.${TARGET}.tree-sitter-language.${key}=${JSON.stringify(value)}`);
  const [command, ...rest] = words;
  execFileSync("cargo", [command, "--locked", "--lib", `--target=${TARGET}`, `--target-dir=${work}`, ...overrides, ...rest], {
    cwd: root,
    stdio: "inherit",
    env: {
      ...process.env,
      ...environment,
      CC_SHELL_ESCAPED_FLAGS: "1",
      CC_wasm32_unknown_unknown: process.env.CC_wasm32_unknown_unknown ?? "clang",
      CFLAGS_wasm32_unknown_unknown: `-I${JSON.stringify(headers)} -include stddef.h -Dstatic_assert=_Static_assert`,
    },
  });
}

/** Under a name that changes with its contents, so that no cache can mix two versions. @param {string} name @param {Uint8Array} bytes */
function publish(name, bytes) {
  const { name: stem, ext } = path.parse(name);
  const unique = `${stem}-${createHash("sha256").update(bytes).digest("hex").slice(0, 10)}${ext}`;
  fs.writeFileSync(path.join(site, unique), bytes);
  return { name: unique, bytes: bytes.length };
}

/** @param {string} entry From `src/site`. @param {Record<string, unknown>} built What the script knows as `BUILT`. */
function bundle(entry, built = {}, format = /** @type {esbuild.Format} */ ("esm")) {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [path.join(root, "src/site", entry)],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: "es2022",
    define: { BUILT: JSON.stringify(built) },
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    logLevel: "error",
  });
  return outputFiles[0].contents;
}

/** The licences of the packages whose code the site holds. */
function licences() {
  /** @type {Record<string, {dev?: boolean, version: string, license: string}>} */
  const packages = JSON.parse(read("package-lock.json")).packages;
  const texts = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev).map(([folder, { version, license }]) => {
    const text = fs.existsSync(path.join(root, folder, "LICENSE")) ? read(`${folder}/LICENSE`) : "";
    return `${folder.replace("node_modules/", "")} ${version} (${license})\n\n${text}`;
  });
  return [`recursee\n\n${read("LICENSE")}`, ...texts].join("\n\n");
}

/** @param {string} profile @param {Record<string, string>} [environment] */
function compiledCore(profile, environment) {
  cargo(["rustc", `--profile=${profile}`, "--crate-type=cdylib", "--", "-Clink-arg=-zstack-size=8388608"], environment);
  return fs.readFileSync(path.join(work, TARGET, profile, "recursee.wasm"));
}

function build() {
  const cores = { first: compiledCore("first-screen", { RECURSEE_FIRST_SCREEN: "1" }), whole: compiledCore("site") };
  fs.rmSync(site, { recursive: true, force: true });
  fs.mkdirSync(site, { recursive: true });
  /** @param {string} name */
  const ofPyodide = (name) => publish(name, fs.readFileSync(path.join(root, "node_modules/pyodide", name)));
  const python = {
    worker: publish("python.js", bundle("python/worker.js")),
    interpreter: ofPyodide("pyodide.asm.wasm"),
    library: ofPyodide("python_stdlib.zip"),
  };
  const [firstCore, core] = [publish("first.wasm", cores.first).name, publish("core.wasm", cores.whole).name];
  const editor = publish("editor.js", bundle("app/editor.js")).name;
  const script = publish("site.js", bundle("app/main.js", { firstCore, core, editor, python })).name;
  const style = publish("site.css", bundle("app/site.css")).name;
  // The one sentence that must show without the core.
  const loading = ["en", "ko"].map((language) =>
    `<span lang="${language}">${/^site-loading = (.*)/m.exec(read(`src/text/messages/${language}/site.ftl`))?.[1]}</span>`).join("<br>");
  const parts = { firstCore, script, style, loading, viewer: read("src/web/viewer/viewer.html") };
  const page = Object.entries(parts).reduce((html, [name, text]) => html.replaceAll(`{{${name}}}`, text), read("src/site/app/index.html"));
  fs.writeFileSync(path.join(site, "index.html"), page);
  const kept = { first: ["./", firstCore, core, editor, script, style], later: Object.values(python).map(({ name }) => name) };
  fs.writeFileSync(path.join(site, "offline.js"), bundle("offline/worker.js", { kept, page }, "iife"));
  fs.writeFileSync(path.join(site, "licences.txt"), licences());
  console.log(`The site is in ${path.relative(process.cwd(), site)}.`);
}

if (process.argv[2] === "--lint") cargo(["clippy", "--", "-Dwarnings"]);
else build();
