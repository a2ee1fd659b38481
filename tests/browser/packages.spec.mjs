// Installs what users would install, outside the checkout.

import { chmodSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { installTarball, run, scratch } from "./workshop.mjs";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");

test.describe.configure({ timeout: 20 * 60_000, mode: "default" });

/** A repository of the working tree, so that uncommitted changes are tested too. */
function repository() {
  const folder = scratch();
  for (const file of run("git ls-files -co --exclude-standard").trim().split("\n")) {
    try {
      cpSync(file, `${folder}/${file}`);
    } catch (error) {
      if (error.code !== "ENOENT") throw error;
    }
  }
  run(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test",
    folder,
  );
  return folder;
}

function expectToRunInNode(project) {
  writeFileSync(
    `${project}/use.mjs`,
    `import { solve } from "gridwalk";
     import { tour } from "gridwalk/elements";
     const shaped = await tour({ rows: 200, cols: 200, end: [0, 1] });
     console.log((await solve({ maze: "S./.D", steps: 2 })).verdict, String(shaped.path.length));`,
  );
  expect(run("node use.mjs", project)).toBe("yes 40000\n");
}

test("the tarball runs in Node, where the elements import without a DOM", () => {
  const project = scratch();
  installTarball(project);
  expectToRunInNode(project);
});

test("its types pass the Vite example, and catch a wrong argument", () => {
  const project = scratch("examples/vite");
  installTarball(project);
  writeFileSync(
    `${project}/wrong.ts`,
    `import { solve } from "gridwalk";\nsolve({ maze: "SD", steps: "1" });`,
  );
  const check = (file) =>
    run(
      `node "${resolve("node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext ${file}`,
      project,
    );
  expect(check("main.ts")).toBe("");
  expect(() => check("wrong.ts")).toThrow(/'string' is not assignable to type 'number'/);
});

test("npm builds it from a git URL @toolchains", () => {
  const project = scratch();
  writeFileSync(`${project}/package.json`, "{}");
  run(`npm install --no-audit --allow-git=root git+${pathToFileURL(repository())}`, project, {
    CARGO_TARGET_DIR: TARGET,
  });
  expectToRunInNode(project);
});

test("cargo installs the command from git and from its package, with no Node @toolchains", () => {
  const [source, blocked] = [repository(), scratch()];
  for (const name of ["node", "npm", "npx"]) {
    writeFileSync(`${blocked}/${name}`, "#!/bin/sh\nexit 1\n");
    chmodSync(`${blocked}/${name}`, 0o755);
  }
  const env = {
    PATH: blocked + delimiter + process.env.PATH,
    CARGO_TARGET_DIR: `${TARGET}/packages`,
  };
  const quick = "--config profile.dev.package.gridwalk.opt-level=0";
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  run("cargo package --no-verify", source, env);
  const crate = `${scratch()}/gridwalk-${version}`;
  run(`tar xzf "${env.CARGO_TARGET_DIR}/package/gridwalk-${version}.crate"`, resolve(crate, ".."));

  for (const from of [`--git ${pathToFileURL(source)}`, `--path "${crate}"`]) {
    const root = scratch();
    run(`cargo install --debug --locked ${quick} --root . ${from}`, root, env);
    expect(run("echo 2 2 2 S./.D | bin/gridwalk judge", root)).toBe("YES\n");
  }

  const user = scratch();
  mkdirSync(`${user}/src`);
  writeFileSync(
    `${user}/Cargo.toml`,
    `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ngridwalk = { path = ${JSON.stringify(crate)}, default-features = false }\n`,
  );
  writeFileSync(
    `${user}/src/main.rs`,
    `fn main() { println!("{:?}", gridwalk::solve("SD", 1, &Default::default())); }`,
  );
  expect(run("cargo run --quiet", user, env)).toBe("Ok(Yes { path: [0, 1] })\n");
});
