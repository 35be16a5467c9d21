import type {
  AnyAgentTool,
  OpenClawPluginApi,
  OpenClawPluginToolContext,
  OpenClawPluginToolFactory,
} from "@openclaw/plugin-sdk";
import type { Agent, Config } from "../config/index.ts";
import { messageOf } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { type PluginScope, QUICK_BUDGET_MS } from "../plugins/scope.ts";
import type { RunIdentity } from "../runs/identity.ts";
import { canonicalToolName, createToolAccess, type ToolAccess } from "./access.ts";
import { createCodeTool } from "./builtin/code/code.ts";
import { adoptPluginTool, TOOL_NAME } from "./plugin-tool.ts";
import { sandboxOf, withholds, workspaceOf } from "./sandbox.ts";
import type { Tool } from "./tool.ts";

interface OfferedTool {
  tool: Tool;
  /** The name that hooks and tool lists know it by. */
  name: string;
  pluginId?: string;
  optional?: boolean;
  /** For a tool that calls others: what its own name means to those calls. */
  inner?: Tool;
}

/** The tools of one run. */
export interface Toolbox {
  offered: OfferedTool[];
  /** The names of those that it would have, had an owner started it. */
  ownerOnly: string[];
  /** The folder that they work in. */
  workspaceDir: string;
}

export interface Tools {
  /** Adds tools of the gateway's own. */
  add(...tools: Tool[]): void;
  apiFor(owner: PluginScope): Pick<OpenClawPluginApi, "registerTool">;
  /** Asks the factories of isolated plugins, which `forRun` cannot wait for. */
  gather(run: RunIdentity, agent: Agent, sessionId: string): Promise<void>;
  forRun(run: RunIdentity, agent: Agent, sessionId: string): Toolbox;
}

interface Factory {
  owner: PluginScope;
  create: OpenClawPluginToolFactory;
  optional?: boolean;
}

type Built = ReturnType<OpenClawPluginToolFactory>;
type ToolsByName = Map<string, OfferedTool>;

function refusalOf(tool: AnyAgentTool, known: ToolsByName): string | undefined {
  if (typeof tool.name !== "string" || !TOOL_NAME.test(tool.name)) {
    return "needs a name of at most 64 letters, digits, - and _";
  }
  if (typeof tool.execute !== "function") return "has no execute function";
  const taken = known.get(canonicalToolName(tool.name));
  return taken && `has the name of a tool of ${taken.pluginId ?? "the gateway"}`;
}

function audienceOf(access: ToolAccess, offered: OfferedTool): "everyone" | "owners" | "nobody" {
  const { tool, name, pluginId } = offered;
  if (!access.offers(offered)) return "nobody";
  return tool.checksOwner || !access.ownerOnly(name, pluginId) ? "everyone" : "owners";
}

/** Gives what was added, unless it was refused. */
function admit(
  known: ToolsByName,
  tool: AnyAgentTool,
  { owner, optional }: Omit<Factory, "create">,
): OfferedTool | undefined {
  const refusal = refusalOf(tool, known);
  if (refusal) {
    const message = `tool "${tool.name}" ${refusal}`;
    owner.report({ code: "TOOL_REFUSED", message, fix: "Correct or rename it.", degrades: true });
    return undefined;
  }
  if (!owner.contracts.tools.includes(tool.name)) {
    owner.report({
      code: "TOOL_UNDECLARED",
      message: `tool "${tool.name}" is not declared, though it works`,
      fix: "List it under contracts.tools in openclaw.plugin.json.",
    });
  }
  const name = canonicalToolName(tool.name);
  const offered = { tool: adoptPluginTool(owner, tool), name, pluginId: owner.id, optional };
  known.set(name, offered);
  return offered;
}

function reportFailure({ owner }: Factory, error: unknown): undefined {
  owner.report({
    code: "TOOL_FACTORY_FAILED",
    message: `a tool factory threw, so its tools were not offered: ${messageOf(error)}`,
    fix: "Return nothing from a factory that has no tool for a run.",
  });
}

function build(known: ToolsByName, factory: Factory, create: () => Built): void {
  try {
    for (const tool of [create() ?? []].flat()) admit(known, tool, factory);
  } catch (error) {
    reportFailure(factory, error);
  }
}

/** The same tools, with `exec` as the shell. */
export function withoutCodeMode(toolbox: Toolbox): Toolbox {
  const offered = toolbox.offered.map(({ inner, ...rest }) => ({
    ...rest,
    tool: inner ?? rest.tool,
  }));
  return { ...toolbox, offered };
}

export function createTools(config: Config): Tools {
  const fixed: ToolsByName = new Map();
  const registered = new Set<{ owner: PluginScope; offered: OfferedTool }>();
  const factories = new Set<Factory>();
  const gathered = new WeakMap<RunIdentity, Map<Factory, Built>>();
  const audiencesOf = memoize((agent: Agent) => {
    const access = createToolAccess(config, agent);
    return memoize((offered: OfferedTool) => audienceOf(access, offered));
  });
  const codeTools = new Map<string, Tool>();

  function codeToolOf({ id, codeMode }: Agent): Tool {
    const tool = codeTools.get(id) ?? createCodeTool(codeMode);
    codeTools.set(id, tool);
    return tool;
  }

  /** A run that began before a reload keeps the old version's tools, as it keeps its hooks. */
  function toolsOf(runId?: string): ToolsByName {
    const known = new Map(fixed);
    for (const { owner, offered } of registered) {
      if (owner.serves(runId)) known.set(offered.name, offered);
    }
    return known;
  }

  function factoryContext(
    run: RunIdentity,
    agent: Agent,
    sessionId: string,
  ): OpenClawPluginToolContext {
    return {
      config: config.raw,
      runtimeConfig: config.raw,
      getRuntimeConfig: () => config.raw,
      workspaceDir: workspaceOf(config, agent, run.sessionKey),
      agentDir: agent.agentDir,
      agentId: agent.id,
      sessionKey: run.sessionKey,
      sessionId,
      messageChannel: run.route?.channel,
      agentAccountId: run.route?.accountId,
      deliveryContext: run.route,
      requesterSenderId: run.requester?.senderId,
      senderIsOwner: run.owner,
      sandboxed: sandboxOf(config, agent, run.sessionKey).confined,
    };
  }

  return {
    add(...tools) {
      for (const tool of tools) fixed.set(tool.name, { tool, name: tool.name });
    },

    apiFor: (owner) => ({
      registerTool(given, { optional } = {}) {
        if (typeof given === "function" || "create" in given) {
          const factory = { owner, optional, create: "create" in given ? given.create : given };
          factories.add(factory);
          return owner.onDrained(() => void factories.delete(factory));
        }
        // Its schema vouches for its params, in place of the compiler.
        const offered = admit(toolsOf(), given as AnyAgentTool, { owner, optional });
        if (!offered) return;
        const entry = { owner, offered };
        registered.add(entry);
        owner.onDrained(() => void registered.delete(entry));
      },
    }),

    async gather(run, agent, sessionId) {
      for (const factory of factories) {
        const { owner, create } = factory;
        if (!owner.isolated || !owner.serves(run.runId)) continue;
        const built = await owner
          .call("a tool factory", QUICK_BUDGET_MS, () =>
            create(factoryContext(run, agent, sessionId)),
          )
          .catch((error: unknown) => reportFailure(factory, error));
        gathered.set(run, (gathered.get(run) ?? new Map<Factory, Built>()).set(factory, built));
      }
    },

    forRun(run, agent, sessionId) {
      const known = toolsOf(run.runId);
      for (const factory of factories) {
        if (!factory.owner.serves(run.runId)) continue;
        build(known, factory, () =>
          factory.owner.isolated
            ? gathered.get(run)?.get(factory)
            : factory.create(factoryContext(run, agent, sessionId)),
        );
      }
      const shell = agent.codeMode.enabled && known.get("exec");
      if (shell) known.set("exec", { ...shell, tool: codeToolOf(agent), inner: shell.tool });
      const sandbox = sandboxOf(config, agent, run.sessionKey);
      const workspaceDir = workspaceOf(config, agent, run.sessionKey);
      const toolbox: Toolbox = { offered: [], ownerOnly: [], workspaceDir };
      const audienceFor = audiencesOf(agent);
      for (const tool of known.values()) {
        const audience = audienceFor(tool);
        if (audience === "nobody" || withholds(sandbox, tool.name)) continue;
        if (run.owner || audience === "everyone") toolbox.offered.push(tool);
        else toolbox.ownerOnly.push(tool.name);
      }
      return toolbox;
    },
  };
}
