// Part of the builds of `openclaw` and the gateway. Node takes far longer to load 600 modules than the same code in a few.
import { globSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type BuildOptions, type Plugin } from "rolldown";
import appManifest from "../apps/reference/package.json" with { type: "json" };
import gatewayManifest from "../packages/gateway/package.json" with { type: "json" };
import { licenseNotices } from "./license-notices.ts";
import { root } from "./workspace.ts";

const app = join(root, "apps/reference");
const gateway = join(root, "packages/gateway");

/** Libraries try these, and do without. */
const OPTIONAL = ["pg-native", "zlib-sync"];

/** The gateway starts each of these by its name, beside the file that asks for it. */
const workers = globSync("**/*-worker.ts", { cwd: join(gateway, "src") }).map((file) => [
  basename(file, ".ts"),
  join(gateway, "dist", file.replace(/ts$/, "js")),
]);

/** To import a built-in module is to read each of its exports, which loads much that is never used. */
const lazyBuiltins: Plugin = {
  name: "lazy-builtins",
  renderChunk: (code) =>
    code.replaceAll(
      /^import (\{.*\}|[\w$]+) from ("node:.+");$/gm,
      (_, names: string, id: string) =>
        `const ${names.replaceAll(" as ", ": ")} = globalThis.process.getBuiltinModule(${id});`,
    ),
};

function bundle(dir: string, outside: string[], options: BuildOptions): BuildOptions {
  rmSync(dir, { recursive: true, force: true });
  return {
    cwd: root,
    platform: "node",
    external: [...outside, ...OPTIONAL].map((name) => new RegExp(`^${name}(/|$)`)),
    // So that a command takes only what it uses from a package's index.
    treeshake: {
      moduleSideEffects: [
        { test: /packages[\\/][\w-]+[\\/]dist/, external: false, sideEffects: false },
      ],
    },
    ...options,
    // Not minified, so that a stack trace has the source's names with no source map to load.
    output: { dir, comments: { jsdoc: false } },
  };
}

function commandLine(): BuildOptions[] {
  // The SDK, which plugins must share with the host, and what cannot be moved into a bundle.
  const outside = Object.keys(appManifest.dependencies);
  rmSync(join(app, "dist"), { recursive: true, force: true });
  return [
    bundle(join(app, "dist/cli"), outside, {
      input: { main: join(app, "src/main.ts"), ...Object.fromEntries(workers) },
      transform: { define: { __dirname: "import.meta.dirname" } },
      plugins: [lazyBuiltins, licenseNotices],
    }),
    // Apart, since it also runs on Node 20 and must stay small.
    bundle(join(app, "dist/relay"), outside, {
      input: join(app, "src/relay/main.ts"),
      transform: { target: "node20" },
    }),
  ];
}

/** For the test kit, which an author's runner loads anew for each file of tests. */
function gatewayAlone(): BuildOptions[] {
  const ofManyFiles = ["@openclaw/hook-runner", "kysely", "zod"];
  const outside = Object.keys(gatewayManifest.dependencies).filter(
    (name) => !ofManyFiles.includes(name),
  );
  return [
    bundle(join(gateway, "dist/bundle"), outside, {
      input: { index: join(gateway, "dist/index.js"), ...Object.fromEntries(workers) },
      plugins: [lazyBuiltins, licenseNotices],
    }),
  ];
}

await build(process.argv[2] === "gateway" ? gatewayAlone() : commandLine());
