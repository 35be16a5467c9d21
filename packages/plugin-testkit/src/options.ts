import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Config,
  type InlinePlugin,
  type ModelScript,
  parseConfig,
  pluginIdsAt,
} from "@openclaw/gateway/bundle";
import type { HookPolicy } from "@openclaw/hook-runner";
import type { OpenClawPluginDefinition } from "@openclaw/plugin-sdk";
import { CHANNEL, OWNER } from "./channel.ts";
import type { StubTool } from "./tools.ts";

type Path = string | URL;

interface Settings {
  /** `plugins.entries.<id>.config`. */
  config?: Record<string, unknown>;
  /** `plugins.entries.<id>.hooks`. Conversation access is granted unless this says otherwise. */
  hooks?: Omit<HookPolicy, "bundled" | "timeoutKey">;
}

/** A definition, or the path of a plugin's folder or file, alone or with its settings. */
export type PluginUnderTest =
  | OpenClawPluginDefinition
  | Path
  | (Settings & { plugin: Path; manifest?: never })
  | (Settings & {
      plugin: OpenClawPluginDefinition;
      /** What its `openclaw.plugin.json` would hold. Tools and trusted policies are declared there. */
      manifest?: InlinePlugin["manifest"];
    });

export interface TestHostOptions {
  /** In load order. A relative path starts at the working directory. */
  plugins?: readonly PluginUnderTest[];
  /** The model's answers in order, or a function that gives each. */
  model?: ModelScript;
  /** Stand-in tools for the model to call, by name. */
  tools?: Record<string, StubTool>;
  /** Merged over the kit's `openclaw.json`. */
  config?: Record<string, unknown>;
  /** Files for the agent's workspace, by relative path. */
  files?: Record<string, string>;
  /** The gateway's environment. Of the test's own, it gets `PATH` alone. */
  env?: Record<string, string>;
  /** Where the clock starts. Default: the present. */
  now?: Date | string | number;
  /** Opens a loopback port, for a plugin with HTTP routes. */
  listen?: boolean;
  /** The codes of the diagnostics that the test expects. Any other fails it. */
  allowDiagnostics?: readonly string[];
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return value?.constructor === Object;
}

function merge(base: unknown, patch: unknown): unknown {
  if (!isPlain(base) || !isPlain(patch)) return patch;
  const merged = Object.entries(patch).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

function sortPlugins(plugins: readonly PluginUnderTest[]) {
  const paths: string[] = [];
  const inline: InlinePlugin[] = [];
  const entries: Record<string, object> = {};
  for (const [index, given] of plugins.entries()) {
    const hasSettings = typeof given === "object" && "plugin" in given;
    const { plugin, manifest, config, hooks } = hasSettings ? given : { plugin: given };
    const entry = { enabled: true, config, hooks: { allowConversationAccess: true, ...hooks } };
    if (typeof plugin === "string" || plugin instanceof URL) {
      const path = plugin instanceof URL ? fileURLToPath(plugin) : resolve(plugin);
      paths.push(path);
      for (const id of pluginIdsAt(path)) entries[id] = entry;
    } else {
      const id = manifest?.id ?? plugin.id ?? `plugin-${index + 1}`;
      inline.push({ id, definition: plugin, manifest });
      entries[id] = entry;
    }
  }
  return { paths, inline, entries };
}

/** The gateway's config and inline plugins. `home` stands in for the user's home folder. */
export function configure(
  options: TestHostOptions,
  home: string,
): { config: Config; inline: InlinePlugin[] } {
  const { paths, inline, entries } = sortPlugins(options.plugins ?? []);
  const base = {
    gateway: { port: 0 },
    commands: { ownerAllowFrom: [`${CHANNEL}:${OWNER}`] },
    channels: { [CHANNEL]: { allowFrom: ["*"], groupPolicy: "open" } },
    plugins: { load: { paths }, entries },
  };
  const stateDir = join(home, ".openclaw");
  const config = parseConfig(merge(base, options.config ?? {}), {
    stateDir,
    configPath: join(stateDir, "openclaw.json"),
    env: { PATH: process.env.PATH, HOME: home, ...options.env },
  });
  return { config, inline };
}
