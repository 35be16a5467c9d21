import {
  createScriptedModel,
  type ModelRequest,
  type ModelScript,
  type ScriptStep,
} from "@openclaw/gateway/bundle";
import type { AgentMessage, AgentToolResult } from "@openclaw/plugin-sdk";

/** An answer in which the model calls one tool. */
export function callTool(name: string, params: Record<string, unknown> = {}): ScriptStep {
  return { toolCalls: [{ name, arguments: params }] };
}

/** The text of a message or of a tool's result. */
export function textOf(message: AgentMessage | AgentToolResult | undefined): string {
  if (!message) return "";
  if (!("content" in message)) return message.summary;
  if (typeof message.content === "string") return message.content;
  return message.content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** Repeats what the tools have just answered, so that a reply shows what the model read. */
function improvise({ messages }: ModelRequest): ScriptStep {
  const results = messages.slice(messages.findLastIndex(({ role }) => role !== "toolResult") + 1);
  return results.map(textOf).join("\n") || "ok";
}

export function createTestModel(script: ModelScript = []) {
  const steps = typeof script === "function" ? [] : [...script];
  const otherwise = typeof script === "function" ? script : improvise;
  const cues = new Set<ScriptStep[]>();
  return {
    catalog: createScriptedModel((request, ref) => {
      const cued = cues.values().find(({ length }) => length > 0);
      return (cued ?? steps).shift() ?? otherwise(request, ref);
    }),
    /** Puts answers ahead of the script. The returned function drops those that went unused. */
    cue(answers: readonly ScriptStep[] = []): () => void {
      const cue = [...answers];
      cues.add(cue);
      return () => void cues.delete(cue);
    },
  };
}
