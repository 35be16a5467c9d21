import type {
  AgentMessage,
  AssistantMessage,
  ToolCallContent,
  ToolResultMessage,
} from "@openclaw/plugin-sdk";
import { usageOf } from "../models/usage.ts";

export function toolCallsOf(message: AgentMessage): ToolCallContent[] {
  if (message.role !== "assistant") return [];
  return message.content.filter((block) => block.type === "toolCall");
}

function makesCall(message: AgentMessage | undefined, id: string): boolean {
  if (message?.role !== "assistant") return false;
  for (const block of message.content)
    if (block.type === "toolCall" && block.id === id) return true;
  return false;
}

function missingCall({ toolCallId, toolName, timestamp }: ToolResultMessage): AssistantMessage {
  return {
    role: "assistant",
    content: [{ type: "toolCall", id: toolCallId, name: toolName, arguments: {} }],
    api: "none",
    provider: "none",
    model: "none",
    usage: usageOf({}),
    stopReason: "toolUse",
    timestamp,
  };
}

/**
 * A persistence hook may keep a tool call out of the transcript. A provider takes no result without
 * its call, and a model that missed the result might run the tool again, so this puts a bare call back.
 */
export function restoreDroppedCalls(messages: readonly AgentMessage[]): AgentMessage[] {
  const restored: AgentMessage[] = [];
  let asker: AgentMessage | undefined;
  for (const message of messages) {
    if (message.role !== "toolResult") asker = message;
    else if (!makesCall(asker, message.toolCallId)) restored.push(missingCall(message));
    restored.push(message);
  }
  return restored;
}
