import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import type { OpenClawConfig } from "@openclaw/plugin-sdk";
import { GatewayError } from "../errors.ts";
import { type Agents, resolveAgents } from "./agents.ts";
import { expandIncludes } from "./includes.ts";
import { readConfigFile, readTextFile } from "./json-file.ts";
import { reviewKeys } from "./keys.ts";
import { type ConfigPaths, type Env, resolvePaths, resolveUserPath } from "./paths.ts";
import { type ConfigProblem, describeIssue, invalidConfig, problemsOf } from "./problems.ts";
import { configSchema, type Sections } from "./schema.ts";
import { envSchema } from "./sections/env.ts";
import { type GatewayConfig, resolveGateway } from "./sections/gateway.ts";
import { STOCK_PLUGINS } from "./stock-plugins.ts";
import { substitute } from "./substitute.ts";
import { childOf, formatPath, isRecord, type KeyPath } from "./values.ts";

/** The operator's settings, checked, with defaults filled in and paths made absolute. */
export interface Config extends ConfigPaths, Agents, Omit<Sections, "agents" | "gateway" | "env"> {
  /** The whole file, deep-frozen, with includes, variables and secrets resolved. For plugins. */
  raw: OpenClawConfig;
  /** The same, with its variables and secret references as they are written. */
  source: unknown;
  /** The texts that secret references stand for. */
  referencedSecrets: string[];
  /** What was ignored, to be logged once at start. */
  notices: string[];
  /** The process's environment, over `.env` in the state folder, over the `env` section. */
  env: Env;
  gateway: GatewayConfig;
  maxConcurrentRuns: number;
}

const wholeConfigs = new WeakSet<object>();

/** Whether `value` is the `raw` of some config, and so may hold every secret. */
export const isWholeConfig = (value: object): boolean => wholeConfigs.has(value);

interface ParseOptions extends ConfigPaths {
  env: Env;
  /** The file that holds a key, if not `configPath`. */
  fileAt?: (path: KeyPath) => string;
}

/** Whether a value can stay unresolved: nothing reads it, or only a model call that then fails. */
function isDormant(path: KeyPath, root: unknown, ignored: KeyPath[]): boolean {
  const isUnder = (prefix: KeyPath): boolean => prefix.every((key, at) => key === path[at]);
  const isSwitchedOff = (_key: PropertyKey, at: number): boolean =>
    childOf(path.slice(0, at).reduce(childOf, root), "enabled") === false;
  const stock = STOCK_PLUGINS.map((id) => ["plugins", "entries", id]);
  return [["models"], ["env"], ...stock, ...ignored].some(isUnder) || path.some(isSwitchedOff);
}

function ignoredNotices(ignored: KeyPath[]): string[] {
  return [...Map.groupBy(ignored, ([section]) => section).values()].map(
    (paths) => `not implemented, so ignored: ${paths.map(formatPath).join(", ")}`,
  );
}

function inlineEnv(raw: unknown, { env, configPath }: ParseOptions): Env {
  const { value, unresolved } = substitute(childOf(raw, "env"), env, configPath);
  const variables = Object.entries(envSchema.safeParse(value).data ?? {});
  const isResolved = (name: string): boolean =>
    unresolved.every(({ path }) => path.at(-1) !== name);
  return Object.fromEntries(variables.filter(([name]) => isResolved(name)));
}

/** Checks a config given as a value. Throws `CONFIG_INVALID` with every problem that it finds. */
export function parseConfig(input: unknown, options: ParseOptions): Config {
  const { stateDir, configPath, fileAt = () => configPath } = options;
  const env = { ...inlineEnv(input, options), ...options.env };
  const { value: raw, unresolved, referencedSecrets } = substitute(input, env, configPath);
  const keys = reviewKeys(configSchema, raw);
  const { dormant = [], needed = [] } = Object.groupBy(unresolved, ({ path }) =>
    isDormant(path, raw, keys.ignored) ? "dormant" : "needed",
  );
  // Compiling a parser for each section takes longer than to read the section once.
  const parsed = configSchema.safeParse(raw, { error: describeIssue, jitless: true });
  const problems: ConfigProblem[] = [...needed, ...keys.problems, ...problemsOf(parsed.error)];
  if (!parsed.success || !isRecord(raw)) throw invalidConfig(problems, fileAt);

  wholeConfigs.add(raw);
  const sections = parsed.data;
  const agents = resolveAgents({ sections, stateDir, configPath, env, problems });
  const gateway = resolveGateway(sections.gateway, env, problems);
  if (problems.length > 0) throw invalidConfig(problems, fileAt);

  const paths = sections.plugins.load.paths.map((path) =>
    resolveUserPath(path, dirname(configPath), env),
  );
  const notices = [
    ...ignoredNotices(keys.ignored),
    ...dormant.map(({ path, message }) => `${formatPath(path)}: ${message}`),
  ];
  return {
    ...sections,
    ...agents,
    stateDir,
    configPath,
    raw,
    source: input,
    referencedSecrets,
    notices,
    env,
    gateway,
    plugins: { ...sections.plugins, load: { paths } },
    maxConcurrentRuns: sections.agents.defaults.maxConcurrent,
  };
}

/** Reads the config that `env` points to. Only the default file may be missing. */
export async function loadConfig({ env: processEnv }: { env: Env }): Promise<Config> {
  const { stateDir, configPath } = resolvePaths(processEnv);
  const env = { ...parseEnv(readTextFile(join(stateDir, ".env")) ?? ""), ...processEnv };
  const written = readConfigFile(configPath);
  if (written === undefined && processEnv.OPENCLAW_CONFIG_PATH) {
    const message = `${configPath} does not exist; correct OPENCLAW_CONFIG_PATH, or unset it`;
    throw new GatewayError("CONFIG_UNREADABLE", message);
  }
  return configFromWritten(written === undefined ? {} : written, { stateDir, configPath, env });
}

/** Checks the value of a main file, with the files that it includes. */
export function configFromWritten(written: unknown, place: ConfigPaths & { env: Env }): Config {
  const { stateDir, configPath, env } = place;
  const { value, fileAt } = expandIncludes(written, configPath, env);
  return parseConfig(value, { stateDir, configPath, env, fileAt });
}
