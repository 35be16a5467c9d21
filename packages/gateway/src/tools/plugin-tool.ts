import { plainCopy } from "@openclaw/hook-runner";
import type { AgentToolResult, AnyAgentTool } from "@openclaw/plugin-sdk";
import { z } from "zod";
import { formatPath } from "../config/values.ts";
import { toShallowJson } from "../json-limits.ts";
import { applyJsonSchema } from "../plugins/json-schema.ts";
import { type PluginScope, QUICK_BUDGET_MS } from "../plugins/scope.ts";
import { textResult, type Tool } from "./tool.ts";

const TOOL_BUDGET_MS = 600_000;
const NO_PARAMETERS = { type: "object", properties: {} };

/** The names that every provider accepts. One other name would fail each request that offers it. */
export const TOOL_NAME = /^[\w-]{1,64}$/;

const resultSchema = z.object({
  content: z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("text"), text: z.string() }),
      z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() }),
    ]),
  ),
  details: z.unknown().optional(),
  terminate: z.boolean().optional(),
});

/** A copy that the plugin can no longer edit. Whatever is not a tool result is shown as JSON. */
function toResult(returned: unknown): AgentToolResult {
  if (typeof returned === "string") return textResult(returned);
  const json = toShallowJson(returned ?? null, "The tool ran, but its result");
  const value: unknown = JSON.parse(json);
  return resultSchema.safeParse(value).data ?? textResult(json, value);
}

/** Puts a plugin's tool under a budget, and its arguments and result under checks. */
export function adoptPluginTool(owner: PluginScope, tool: AnyAgentTool): Tool {
  const { name } = tool;
  const parameters = { ...NO_PARAMETERS, ...tool.parameters };
  return {
    name,
    description: tool.description ?? "",
    parameters,
    sequential: tool.executionMode === "sequential",
    prepareArguments:
      tool.prepareArguments &&
      (async (params) => {
        const what = `prepareArguments of tool "${name}"`;
        const prepared = await owner.call(what, QUICK_BUDGET_MS, () =>
          tool.prepareArguments?.(params),
        );
        return z.record(z.string(), z.unknown()).parse(prepared);
      }),
    async prepare(params, call) {
      // Checked on a copy: the tool must get what the hooks saw, without the schema's defaults.
      const problems = await applyJsonSchema(parameters, plainCopy(params));
      const faults = problems.map(({ path, message }) => `"${formatPath(path)}": ${message}`);
      if (faults.length > 0)
        throw new Error(`Invalid arguments for ${name}: ${faults.join("; ")}.`);
      const execute = (signal: AbortSignal) =>
        tool.execute(call.id, plainCopy(params), signal, () => {});
      return async () =>
        toResult(await owner.call(`tool "${name}"`, TOOL_BUDGET_MS, execute, call.signal));
    },
  };
}
