import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../apps/reference/package.json" with { type: "json" };
import { createCli } from "../apps/reference/test/cli.ts";
import { root } from "./workspace.ts";

const folder = join(root, "apps/reference/dist/cli");
const chunks = globSync(join(folder, "*.js"));

const BUNDLES = ["apps/reference/dist/cli", "packages/gateway/dist/bundle"];

test.each(BUNDLES)("each part of %s loads, be it ever so rarely used", (bundle) => {
  const parts = globSync(join(root, bundle, "*.js")).filter((file) => !file.endsWith("-worker.js"));
  expect(parts.length).toBeGreaterThan(1);
  const program = `for (const part of ${JSON.stringify(parts)}) await import(part); console.log("loaded")`;

  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program]);

  expect(String(output)).toBe("loaded\n");
});

test("a library that the gateway requires at run time is installed with the CLI", () => {
  const required = globSync(join(root, "packages/*/src/**/*.ts"), { exclude: ["**/*.test.ts"] })
    .flatMap((file) => [
      ...readFileSync(file, "utf8").matchAll(/(?:\brequire|import\.meta\.url\))\("([^"]+)"\)/g),
    ])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));

  expect(required).toContain("oxc-transform");
  expect(Object.keys(manifest.dependencies)).toEqual(expect.arrayContaining(required));
});

test("a gateway starts without loading a library that its config does not call for", async () => {
  const cli = await createCli({ env: { NODE_DEBUG: "esm" } });

  const gateway = await cli.startGateway();

  const code = chunks
    .filter((file) => gateway.output().includes(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const loaded = new Set(code.match(/(?<=^\/\/ .*\/node_modules\/)[^/]+/gm));
  expect(loaded).toContain("kysely");
  const heavy = /^(@ai-sdk|@discordjs|@larksuiteoapi|@opentelemetry|@slack|ajv|grammy|pg|undici)$/;
  expect([...loaded].filter((name) => heavy.test(name))).toEqual([]);
});

test.each(BUNDLES)("%s carries the licences of the libraries in it", (bundle) => {
  const notices = readFileSync(join(root, bundle, "licenses.md"), "utf8");

  expect(notices).toMatch(/^## zod [\d.]+ \(MIT\)\s+MIT License\s+Copyright/m);
});
