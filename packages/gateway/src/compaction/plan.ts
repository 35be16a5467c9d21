import type { AgentMessage } from "@openclaw/plugin-sdk";
import type { Agent } from "../config/index.ts";
import { memoize } from "../memoize.ts";
import type { ToolSpec } from "../models/model.ts";

export const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1500;
const TOKENS_PER_MESSAGE = 4;
const DEFAULT_ALLOWANCE = 20_000;

export const tokensOfText = (text: string): number =>
  Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

function measure(item: AgentMessage | ToolSpec): number {
  if (!("role" in item))
    return tokensOfText(item.name + item.description + JSON.stringify(item.parameters));
  const content = item.role === "compactionSummary" ? item.summary : item.content;
  if (typeof content === "string") return tokensOfText(content);
  let tokens = 0;
  for (const part of content) {
    if (part.type === "image") tokens += TOKENS_PER_IMAGE;
    else tokens += tokensOfText(part.type === "text" ? part.text : JSON.stringify(part));
  }
  return tokens;
}

/** Messages and tools are frozen and shared from call to call, so each is measured once. */
const tokensOf = memoize((item: AgentMessage | ToolSpec) => measure(item) + TOKENS_PER_MESSAGE);

/** A rough count of what a provider would be sent. */
export function estimateTokens(items: readonly (AgentMessage | ToolSpec)[]): number {
  let total = 0;
  for (const item of items) total += tokensOf(item);
  return total;
}

/** An agent's settings, fitted to a budget that may be smaller than they expect. */
export function limitsFor({ own, defaults }: Agent, budget: number) {
  const allowance = Math.min(DEFAULT_ALLOWANCE, budget / 5);
  const settings = { ...defaults.compaction, ...own.compaction };
  const { enabled = true, reserveTokens = allowance, keepRecentTokens = allowance } = settings;
  const threshold = budget - Math.min(reserveTokens, budget / 2);
  return { enabled, threshold, keepTokens: Math.min(keepRecentTokens, threshold / 2) };
}

/**
 * How many of the oldest messages a summary should replace. What stays is whole turns, so no tool
 * call loses its result, and at most half of the history, so the summary always makes room.
 */
export function cutForSummary(history: readonly AgentMessage[], keepTokens: number): number {
  let room = Math.min(keepTokens, estimateTokens(history) / 2);
  let cut = history.length;
  const first = history[0]?.role === "compactionSummary" ? 1 : 0;
  if (cut === first) return 0;
  for (let at = cut - 1; at > first; at -= 1) {
    room -= estimateTokens(history.slice(at, at + 1));
    if (room < 0) break;
    if (history[at]?.role === "user") cut = at;
  }
  return cut;
}

/** How many of the oldest messages to drop so that at most `maxLines` stay, and no lone result. */
export function cutForLength(history: readonly AgentMessage[], maxLines: number): number {
  let cut = Math.max(history.length - maxLines, 0);
  if (cut > 0) while (history[cut]?.role === "toolResult") cut += 1;
  return cut;
}
