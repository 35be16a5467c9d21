import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LRUCache } from "lru-cache";

export const ENTRY_EXTENSIONS = [".ts", ".js", ".mjs", ".cjs", ".mts", ".cts"];

export const HOST_PACKAGE = /^(?:openclaw|@openclaw\/plugin-sdk)(?:\/|$)/;
const SDK_SPECIFIER = /^@?openclaw\/plugin-sdk(?:\/index(?:\.js)?|(\/.+?)(?:\.js)?)?$/;

const require = createRequire(import.meta.url);

const sdkFiles = new LRUCache<string, string>({
  max: 100,
  memoMethod: (subpath) => require.resolve(`@openclaw/plugin-sdk${subpath}`),
});

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The file that a path means to a bundler: `.js` may be `.ts`, and the extension may be left out. */
export function findModuleFile(path: string): string | undefined {
  if (isFile(path)) return path;
  return [
    path.replace(/\.([cm]?)js$/, ".$1ts"),
    ...[...ENTRY_EXTENSIONS, ".json"].map((extension) => path + extension),
    ...ENTRY_EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ].find(isFile);
}

interface Dependency {
  dir: string;
  /** What the specifier has after the package's name. */
  subpath: string | undefined;
  packageJson: { type?: string; main?: string; module?: string; exports?: unknown };
}

/** The installed package that a bare specifier points into, if there is one. */
export function dependencyOf(specifier: string, from: string): Dependency | undefined {
  const [, name, subpath] = /^((?:@[^/]+\/)?\w[^/:]*)(\/.+)?$/.exec(specifier) ?? [];
  if (!name || HOST_PACKAGE.test(name)) return undefined;
  // The list is null for a module of Node's.
  const dirs = createRequire(from)
    .resolve.paths(specifier)
    ?.map((root) => join(root, name));
  const dir = dirs?.find((place) => isFile(join(place, "package.json")));
  if (!dir) return undefined;
  const text = new TextDecoder().decode(readFileSync(join(dir, "package.json")));
  return { dir, subpath, packageJson: JSON.parse(text) };
}

/** The file that a bundler would take from a package that has no `exports`. */
export function findPackageFile(specifier: string, from: string): string | undefined {
  const dependency = dependencyOf(specifier, from);
  if (!dependency || dependency.packageJson.exports !== undefined) return undefined;
  const { dir, subpath, packageJson } = dependency;
  const paths = subpath ? [subpath] : [packageJson.main, packageJson.module, "index"];
  return paths.map((path) => path && findModuleFile(join(dir, path))).find(Boolean);
}

/** The host's own file for an import of the SDK. A plugin's copy of `openclaw` is never loaded. */
export function resolveHostImport(specifier: string): string | undefined {
  if (!HOST_PACKAGE.test(specifier)) return undefined;
  const sdk = SDK_SPECIFIER.exec(specifier);
  let cause: unknown;
  try {
    if (sdk) return sdkFiles.memo(sdk[1] ?? "");
  } catch (error) {
    cause = error;
  }
  const error = new Error(`this host does not provide the import "${specifier}"`, { cause });
  throw Object.assign(error, { code: "ERR_MODULE_NOT_FOUND" });
}
