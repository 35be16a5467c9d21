import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { OpenClawPluginDefinition } from "@openclaw/plugin-sdk";
import type { Config } from "../config/index.ts";
import { isOurLink } from "../install/links.ts";
import type { BundledPlugin, Candidate, PluginOrigin } from "./candidate.ts";
import { parseManifest, type WrittenManifest } from "./manifest.ts";
import { scanInstalled, scanLoadPath, scanRoot } from "./scan.ts";
import type { PluginSettings } from "./settings.ts";

/** A plugin given in code, with what its manifest would say. */
export interface InlinePlugin {
  id: string;
  definition: OpenClawPluginDefinition;
  manifest?: Partial<WrittenManifest>;
}

export interface PluginSources {
  config: PluginSettings;
  bundled: readonly BundledPlugin[];
  /** Plugins given in code. They are treated like those in `plugins.load.paths`. */
  inline?: readonly (OpenClawPluginDefinition | InlinePlugin)[];
}

function fromCode(plugin: BundledPlugin, origin: PluginOrigin, config: Config): Candidate {
  return {
    id: plugin.id,
    idFrom: "declaration",
    aliases: [],
    origin,
    source: `${origin}:${plugin.id}`,
    rootDir: dirname(config.configPath),
    channels: plugin.channels ?? [],
    enabledByDefault: plugin.enabledByDefault,
    load: () => plugin.load(),
  };
}

function fromInline(
  { id, definition, manifest: written }: InlinePlugin,
  config: Config,
): Candidate {
  const manifest = written && parseManifest(id, written);
  const plugin = { id, channels: manifest?.channels, load: async () => definition };
  return { ...fromCode(plugin, "inline", config), manifest };
}

/** The names under `plugins.entries` of the plugins at a load path. None of their code runs. */
export function pluginIdsAt(path: string): string[] {
  return scanLoadPath(path).map(({ id }) => id);
}

function oncePerSource(candidates: Candidate[]): Candidate[] {
  const byFile = Map.groupBy(candidates, (candidate) =>
    existsSync(candidate.source) ? realpathSync.native(candidate.source) : candidate,
  );
  return [...byFile.values()].flatMap((group) => group.slice(0, 1));
}

/** A file named after another plugin must not answer to that plugin's settings. */
function withoutBorrowedNames(candidates: Candidate[]): Candidate[] {
  const ids = new Set(candidates.map(({ id }) => id));
  return candidates.map((candidate) => ({
    ...candidate,
    aliases: candidate.aliases.filter((alias) => !ids.has(alias)),
  }));
}

/** Every plugin in reach, each file once, in order of precedence. None of their code runs. */
export function discover({ config, bundled, inline = [] }: PluginSources): Candidate[] {
  const globalRoot = join(config.stateDir, "extensions");
  const workspaceRoots = [...config.agents.values()]
    .map(({ workspaceDir }) => join(workspaceDir, ".openclaw", "extensions"))
    .filter((root) => root !== globalRoot);
  const candidates = [
    ...config.plugins.load.paths.flatMap(scanLoadPath),
    ...inline.map((given, index) => {
      if ("definition" in given) return fromInline(given, config);
      return fromInline({ id: given.id ?? `inline-${index + 1}`, definition: given }, config);
    }),
    ...config.installs.flatMap(scanInstalled),
    ...bundled.map((plugin) => fromCode(plugin, "bundled", config)),
    ...[...new Set(workspaceRoots)].flatMap((root) => scanRoot(root, "workspace")),
    ...scanRoot(globalRoot, "global", (dir) => !isOurLink(config, dir)),
  ];
  return withoutBorrowedNames(oncePerSource(candidates));
}
