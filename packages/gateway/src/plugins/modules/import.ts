import { readFileSync, realpathSync } from "node:fs";
import {
  createRequire,
  type LoadHookSync,
  type ModuleHooks,
  registerHooks,
  type ResolveHookSync,
} from "node:module";
import { dirname, isAbsolute, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile, jsonModule, requireAfresh, transform, TYPESCRIPT_FILE } from "./compile.ts";
import { findModuleFile, findPackageFile, resolveHostImport } from "./resolve.ts";

/**
 * The files that plugins have reached, each with the entry that it belongs to, or `undefined` for a
 * dependency. Node has one module cache and one chain of hooks for a process, so this is shared too.
 */
const reached = new Map<string, string | undefined>();
/** The query under which each entry was last loaded. A new query makes Node read a module again. */
const queries = new Map<string, string>();
let hooks: ModuleHooks | undefined;
let native: Promise<{ default: (url: string) => Promise<unknown> }> | undefined;

const require = createRequire(import.meta.url);

/** A test runner or a bundler rewrites an `import()` in our own source, but not one in this module. */
const NATIVE_IMPORT = "data:text/javascript,export default (url) => import(url)";

function fileOf(url: string | undefined): string {
  return url?.startsWith("file:") ? fileURLToPath(url) : "";
}

function readSource(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** The entry's query passes down. CommonJS has no URL to carry it, and takes the latest. */
function queryFor(parentUrl: string, entry: string): string {
  const latest = require.cache[fileOf(parentUrl)] && queries.get(entry);
  return new URL(parentUrl).search || latest || "";
}

function resolveOwnFile(specifier: string, parentUrl: string, entry: string): URL | undefined {
  if (!/^(?:\.\.?(?:\/|$)|file:)/.test(specifier) && !isAbsolute(specifier)) return undefined;
  const wanted = isAbsolute(specifier) ? pathToFileURL(specifier) : new URL(specifier, parentUrl);
  const file = findModuleFile(fileURLToPath(wanted));
  if (!file) return undefined;
  const url = pathToFileURL(realpathSync(file));
  url.search = wanted.search || queryFor(parentUrl, entry);
  return url;
}

/** Where Node finds no file in a package, a bundler's rules are tried. */
const resolveLoosely: ResolveHookSync = (specifier, context, nextResolve) => {
  try {
    return nextResolve(specifier, context);
  } catch (error) {
    const file = findPackageFile(specifier, fileOf(context.parentURL));
    if (!file) throw error;
    return { url: pathToFileURL(realpathSync(file)).href, shortCircuit: true };
  }
};

const resolve: ResolveHookSync = (specifier, context, nextResolve) => {
  // An entry has been resolved already.
  if (context.parentURL === NATIVE_IMPORT) return { url: specifier, shortCircuit: true };
  const parentFile = fileOf(context.parentURL);
  if (!context.parentURL || !reached.has(parentFile)) return nextResolve(specifier, context);
  const hostFile = resolveHostImport(specifier);
  if (hostFile) return { url: pathToFileURL(hostFile).href, shortCircuit: true };

  const entry = reached.get(parentFile);
  const own = entry && resolveOwnFile(specifier, context.parentURL, entry);
  if (own) {
    reached.set(fileURLToPath(own), entry);
    return { url: own.href, shortCircuit: true };
  }
  const resolved = resolveLoosely(specifier, context, nextResolve);
  const file = fileOf(resolved.url);
  const mapped =
    entry && specifier.startsWith("#") && resolveOwnFile(resolved.url, context.parentURL, entry);
  if (mapped && !relative(dirname(entry), file).includes("node_modules")) {
    reached.set(file, entry);
    return { ...resolved, url: mapped.href };
  }
  // A dependency that ships as TypeScript has a bundler's habits too.
  if (file && !reached.has(file)) reached.set(file, TYPESCRIPT_FILE.test(file) ? file : undefined);
  return resolved;
};

function isEsModule(file: string): boolean {
  const isScript = /\.m?js$/.test(file) || TYPESCRIPT_FILE.test(file);
  return isScript && compile(file, readSource(file)).format === "module";
}

const load: LoadHookSync = (url, context, nextLoad) => {
  const file = fileOf(url);
  const entry = reached.get(file);
  if (!entry) return nextLoad(url, context);
  const isImport = [...context.conditions].includes("import");
  const query = queries.get(entry);
  if (query && !isImport && isEsModule(file)) {
    return { ...requireAfresh(pathToFileURL(file).href + query), shortCircuit: true };
  }
  if (file.endsWith(".json") && isImport && !context.importAttributes?.type) {
    return { ...jsonModule(readSource(file)), shortCircuit: true };
  }
  if (!file.endsWith(".js") && !TYPESCRIPT_FILE.test(file)) return nextLoad(url, context);
  const compiled = { ...compile(file, readSource(file)), shortCircuit: true };
  if (compiled.format === "module" || TYPESCRIPT_FILE.test(file)) return compiled;
  // CommonJS whose source comes from a hook gets a `require` without `cache` or `extensions`.
  const loaded = nextLoad(url, context);
  return loaded.format === "module" ? compiled : loaded;
};

/** The files of its own that an entry has imported, or tried to. */
export function filesOf(entry: string): string[] {
  return [...reached].filter(([, owner]) => owner === entry).map(([file]) => file);
}

/** Node's error for broken JavaScript names no file. This throws one that does, if it finds the file. */
function locateSyntaxError(entry: string): void {
  for (const file of filesOf(entry).filter((file) => /\.m?js$/.test(file))) {
    transform(file, readSource(file));
  }
}

/** Runs a plugin's entry and returns its exports. Each call reads the plugin's own files afresh. */
export async function importEntry(path: string): Promise<unknown> {
  hooks ??= registerHooks({ resolve, load });
  const entry = realpathSync(path);
  const url = pathToFileURL(entry);
  if (reached.has(entry)) {
    url.search = `load=${crypto.randomUUID()}`;
    for (const file of filesOf(entry)) delete require.cache[file];
  }
  queries.set(entry, url.search);
  reached.set(entry, entry);

  native ??= import(NATIVE_IMPORT);
  try {
    return await (await native).default(url.href);
  } catch (error) {
    if (error instanceof SyntaxError) locateSyntaxError(entry);
    throw error;
  }
}
