import type { Command } from "commander";
import { JSON_OPTION, type JsonOption } from "../output.ts";
import { defineChanges } from "./plugins-change.ts";
import { defineInit } from "./plugins-init.ts";
import { inspectPlugin, listPlugins } from "./plugins-inspect.ts";

export function define(plugins: Command): void {
  plugins
    .command("list", { isDefault: true })
    .description("List every plugin in reach, and whether it loads")
    .option(...JSON_OPTION)
    .action(listPlugins);
  plugins
    .command("inspect <id>")
    .description("Show a plugin's hooks, with their order and budgets, and its problems")
    .option(...JSON_OPTION)
    .action(inspectPlugin);
  plugins
    .command("check <source>")
    .description("Show what a plugin uses, lacks and needs, without running or installing it")
    .option(...JSON_OPTION)
    // Loaded late, since it builds a gateway to learn what `api` has.
    .action(async (source: string, options: JsonOption) =>
      (await import("./plugins-check.ts")).checkPlugin(source, options),
    );
  defineInit(plugins);
  defineChanges(plugins);
}
