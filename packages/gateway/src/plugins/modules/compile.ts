import { readFileSync } from "node:fs";
import { createRequire, getSourceMapsSupport, setSourceMapsSupport } from "node:module";
import { compileFunction } from "node:vm";
import type * as Oxc from "oxc-transform";
import { loosenLinks } from "./loose-links.ts";

export interface CompiledModule {
  format: "module" | "commonjs";
  source: string;
}

export const TYPESCRIPT_FILE = /\.(?:[cm]?ts|tsx)$/;

/** Plugins written for OpenClaw's loader use CommonJS's variables in ES modules too. */
const COMMONJS_NAMES = /\b(?:__dirname|__filename|require)\b/;
const COMMONJS_STAND_INS = {
  __dirname: "import.meta.dirname",
  __filename: "import.meta.filename",
  require: 'process.getBuiltinModule("node:module").createRequire(import.meta.url)',
};

/** In parts, or a tool that reads this file would take the words for its own source map. */
const MAP_COMMENT = ["//#", "sourceMappingURL"].join(" ");

const require = createRequire(import.meta.url);

function parsesAsCommonJs(source: string): boolean {
  try {
    compileFunction(source, ["exports", "require", "module"]);
    return true;
  } catch {
    return false;
  }
}

/** While this is on, Node reads the map of every module it loads, so it waits until one is needed. */
function enableSourceMaps(file: string): void {
  const { enabled, ...support } = getSourceMapsSupport();
  const nodeModules = support.nodeModules || file.includes("node_modules");
  if (!enabled || nodeModules !== support.nodeModules) {
    setSourceMapsSupport(true, { ...support, nodeModules });
  }
}

function describeError(file: string, source: string, error: Oxc.OxcError): string {
  const before = Buffer.from(source).subarray(0, error.labels.at(-1)?.start ?? 0);
  const lines = before.toString().split("\n");
  return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${error.message}`;
}

/** Gives JavaScript with an inline source map. Throws a `SyntaxError` with the file and the line. */
export function transform(file: string, source: string, options?: Oxc.TransformOptions): string {
  const oxc: typeof Oxc = require("oxc-transform");
  const { code, map, errors } = oxc.transformSync(file, source, { ...options, sourcemap: true });
  const error = errors.find(({ severity }) => String(severity) === "Error");
  if (error) throw new SyntaxError(describeError(file, source, error));
  enableSourceMaps(file);
  const encoded = Buffer.from(JSON.stringify({ ...map, sourcesContent: [] })).toString("base64");
  return `${code}\n${MAP_COMMENT}=data:application/json;base64,${encoded}`;
}

function asModule(file: string, source: string): CompiledModule {
  const options = { sourceType: "module", define: COMMONJS_STAND_INS } as const;
  const needsTransform = TYPESCRIPT_FILE.test(file) || COMMONJS_NAMES.test(source);
  return { format: "module", source: needsTransform ? transform(file, source, options) : source };
}

/** The code of a file of either language, without its types. */
export function javaScriptOf(file: string): string {
  const source = new TextDecoder().decode(readFileSync(file));
  return TYPESCRIPT_FILE.test(file) ? transform(file, source) : source;
}

/** Prepares a TypeScript or JavaScript file. Its syntax decides its format, not its package. */
export function compile(file: string, source: string): CompiledModule {
  if (!TYPESCRIPT_FILE.test(file)) {
    return parsesAsCommonJs(source) ? { format: "commonjs", source } : asModule(file, source);
  }
  if (/\bexports\b|\bexport\s*=/.test(source)) {
    // The transform leaves this marker in a file whose only imports were types.
    const script = transform(file, source).replace(/^export \{\};$/m, "");
    if (parsesAsCommonJs(script)) return { format: "commonjs", source: script };
  }
  return {
    format: "module",
    source: loosenLinks(file, asModule(file, source).source, javaScriptOf),
  };
}

/** JSON as an ES module, for an import that lacks `with { type: "json" }`. */
export function jsonModule(source: string): CompiledModule {
  const keys = Object.keys(JSON.parse(source) ?? {}).filter((key) => key !== "default");
  const named = keys
    .map((key) => JSON.stringify(key))
    .map((key, index) => `const _${index} = json[${key}]; export { _${index} as ${key} };`);
  const parse = `const json = JSON.parse(${JSON.stringify(source)}); export default json;`;
  return { format: "module", source: [parse, ...named].join("\n") };
}

/**
 * Node keeps a required ES module under its file's name for good. This stands in for one, and
 * reaches it through an import, where the query of `url` counts.
 */
export function requireAfresh(url: string): CompiledModule {
  const from = JSON.stringify(url);
  const proxy = `import * as all from ${from}; export * from ${from}; export default all.default;`;
  const name = `__filename + ${JSON.stringify(new URL(url).search)}`;
  return {
    format: "commonjs",
    source: `module._compile(${JSON.stringify(proxy)}, ${name}, "module");`,
  };
}
