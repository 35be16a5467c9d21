import { dirname, join } from "node:path";
import { DEFAULT_ACCOUNT_ID } from "@openclaw/plugin-sdk/account-id";
import { parseModelRef } from "../models/config.ts";
import type { ModelRef } from "../models/model.ts";
import type { CodeModeConfig, ExecConfig } from "../tools/builtin/config.ts";
import { type ConfigPaths, type Env, resolveUserPath } from "./paths.ts";
import { choices, type ConfigProblem } from "./problems.ts";
import type { Sections } from "./schema.ts";
import type { AgentSection, AgentsSection } from "./sections/agents.ts";
import { channelAccess, enabledChannels } from "./sections/channels.ts";
import type { SandboxConfig } from "./sections/sandbox.ts";
import type { AgentToolsConfig } from "./sections/tools.ts";
import { formatPath, type KeyPath } from "./values.ts";

const DEFAULT_TIMEOUT_SECONDS = 600;

export interface Agent {
  id: string;
  name: string;
  workspaceDir: string;
  agentDir: string;
  /** The primary model, then its fallbacks. Empty if the config names none. */
  models: ModelRef[];
  contextTokens?: number;
  timeoutMs: number;
  /** The agent's own `tools` section, which applies on top of the global one. */
  tools: AgentToolsConfig;
  /** The global `tools.exec` with the agent's keys over it. */
  exec: ExecConfig;
  codeMode: CodeModeConfig;
  sandbox: SandboxConfig;
  /** Its own section and `agents.defaults`, for the parts that merge their settings themselves. */
  own: AgentSection;
  defaults: AgentsSection["defaults"];
}

export interface Agents {
  agents: ReadonlyMap<string, Agent>;
  defaultAgent: Agent;
}

type Declared = AgentSection & { id: string; path: KeyPath };

const IMPLIED_AGENT: Declared = { id: "main", path: ["agents"], tools: { exec: {} } };

interface Context extends ConfigPaths {
  sections: Sections;
  env: Env;
  problems: ConfigProblem[];
}

function declaredAgents({ list, entries }: AgentsSection, problems: ConfigProblem[]): Declared[] {
  const declared = [
    ...list.map((agent, index) => ({ ...agent, path: ["agents", "list", index] })),
    ...Object.entries(entries).map(([id, agent]) => ({
      ...agent,
      id,
      path: ["agents", "entries", id],
    })),
  ];
  for (const agent of declared) {
    const first = declared.find(({ id }) => id === agent.id);
    if (!first || first === agent) continue;
    const message = `"${agent.id}" is also defined at ${formatPath(first.path)}; keep one of them`;
    problems.push({ path: agent.path, message });
  }
  for (const { path } of declared.filter((agent) => agent.default).slice(1)) {
    const message = "another agent is the default already; keep one";
    problems.push({ path: [...path, "default"], message });
  }
  return declared;
}

/** A model written as `provider/model`, as an alias, or as an id that one provider lists; else why not. */
export function findModel(
  name: string,
  { own, defaults }: Pick<Agent, "own" | "defaults">,
  providers: Sections["models"]["providers"],
): ModelRef | string {
  const known = Object.entries({ ...defaults.models, ...own.models });
  const aliased = known.find(([, { alias }]) => alias?.toLowerCase() === name.toLowerCase());
  const ref = parseModelRef(aliased?.[0] ?? name);
  if (ref) return ref;
  const [only, ...others] = Object.entries(providers)
    .filter(([, { models }]) => models?.some(({ id }) => id === name))
    .map(([provider]) => ({ provider, model: name }));
  if (only && others.length === 0) return only;
  const aliases = known.flatMap(([, { alias }]) => alias ?? []);
  const hint = aliases.length > 0 ? ` or an alias; ${choices(name, aliases)}` : "";
  return `"${name}" names no provider; write "provider/model"${hint}`;
}

/** An agent that names its own primary model does not inherit the default one's fallbacks. */
function modelsOf(agent: Declared, { sections, problems }: Context): ModelRef[] {
  const { defaults } = sections.agents;
  const { primary, fallbacks = [] } = agent.model?.primary
    ? agent.model
    : { ...defaults.model, ...agent.model };
  const path = [...(agent.model ? agent.path : ["agents", "defaults"]), "model"];
  return (primary ? [primary, ...fallbacks] : fallbacks).flatMap((name) => {
    const found = findModel(name, { own: agent, defaults }, sections.models.providers);
    if (typeof found !== "string") return found;
    problems.push({ path, message: found });
    return [];
  });
}

/** An agent's two folders, given what its own section and `agents.defaults.workspace` say. */
export function foldersOf(
  {
    id,
    isDefault,
    ...own
  }: { id: string; isDefault: boolean; workspace?: string; agentDir?: string },
  sharedWorkspace: string | undefined,
  { stateDir, configPath, env }: ConfigPaths & { env: Env },
): Pick<Agent, "workspaceDir" | "agentDir"> {
  const absolute = (path: string): string => resolveUserPath(path, dirname(configPath), env);
  const workspace = sharedWorkspace
    ? join(sharedWorkspace, isDefault ? "" : id)
    : join(stateDir, isDefault ? "workspace" : `workspace-${id}`);
  return {
    workspaceDir: absolute(own.workspace ?? workspace),
    agentDir: absolute(own.agentDir ?? join(stateDir, "agents", id, "agent")),
  };
}

function buildAgent(agent: Declared, isDefault: boolean, context: Context): Agent {
  const { sections } = context;
  const { id, tools } = agent;
  const { defaults } = sections.agents;
  return {
    id,
    name: agent.name ?? agent.identity?.name ?? id,
    ...foldersOf({ ...agent, isDefault }, defaults.workspace, context),
    models: modelsOf(agent, context),
    contextTokens: agent.contextTokens ?? defaults.contextTokens,
    timeoutMs: (agent.timeoutSeconds ?? defaults.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    tools,
    exec: { ...sections.tools.exec, ...tools.exec },
    codeMode: { ...sections.tools.codeMode, ...tools.codeMode },
    sandbox: { ...defaults.sandbox, ...agent.sandbox },
    own: agent,
    defaults,
  };
}

function checkBindings(ids: string[], { sections, problems }: Context): void {
  sections.bindings.forEach(({ agentId }, index) => {
    if (ids.includes(agentId)) return;
    const message = `no agent "${agentId}" is defined under agents.entries; ${choices(agentId, ids)}`;
    problems.push({ path: ["bindings", index, "agentId"], message });
  });
}

/** With explicit ownership, no chat may fall through to an agent that nobody chose for it. */
function checkOwnership({ sections, problems }: Context): void {
  for (const channel of enabledChannels(sections.channels)) {
    const covered = sections.bindings
      .map(({ match }) => match)
      .filter((match) => match.channel === channel)
      .filter(({ peer, guildId, teamId, roles }) => !(peer ?? guildId ?? teamId ?? roles))
      .map(({ accountId }) => accountId);
    const named = [...(sections.channels.get(channel)?.accounts.keys() ?? [])];
    const unowned = (named.length > 0 ? named : [DEFAULT_ACCOUNT_ID])
      .filter((account) => channelAccess(sections, channel, account).enabled)
      .some((account) => !covered.includes(account) && !covered.includes("*"));
    if (!unowned) continue;
    const message = `no agent owns all its chats; add a binding with match: { channel: "${channel}", accountId: "*" }, or give one agent default: true`;
    problems.push({ path: ["channels", channel], message });
  }
}

export function resolveAgents(context: Context): Agents {
  const { agents: section } = context.sections;
  const declared = declaredAgents(section, context.problems);
  const marked = declared.find((agent) => agent.default);
  const chosen = marked ?? declared[0] ?? IMPLIED_AGENT;
  const defaultAgent = buildAgent(chosen, true, context);
  const others = declared
    .filter((agent) => agent !== chosen)
    .map((agent) => buildAgent(agent, false, context));
  const agents = new Map([defaultAgent, ...others].map((agent) => [agent.id, agent]));

  checkBindings([...agents.keys()], context);
  if (section.ownership && !marked && agents.size > 1) checkOwnership(context);
  return { agents, defaultAgent };
}
