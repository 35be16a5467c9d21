import { createAnthropic } from "@ai-sdk/anthropic";
import type { LanguageModelV4Prompt } from "@ai-sdk/provider";
import type { Dialect } from "./dialect.ts";
import { throughLibrary } from "./library.ts";

const CACHE_BREAKPOINT = { anthropic: { cacheControl: { type: "ephemeral" } } };

/**
 * Three of the four breakpoints allowed: the system prompt, which sessions share; the end; and
 * the previous call's end, since Anthropic looks back only twenty blocks for a cached prefix.
 */
function markForCache(prompt: LanguageModelV4Prompt): LanguageModelV4Prompt {
  const lastReply = prompt.findLastIndex(({ role }) => role === "assistant");
  return prompt.map((message, at) =>
    message.role === "system" || at === lastReply - 1 || at === prompt.length - 1
      ? { ...message, providerOptions: CACHE_BREAKPOINT }
      : message,
  );
}

export const dialect: Dialect = {
  connect: (endpoint) =>
    throughLibrary(endpoint, dialect, {
      create: (settings) => createAnthropic({ ...settings, apiKey: "" })(endpoint.model),
      // Arguments are used only once whole, and Anthropic checks their JSON only if it may buffer them.
      callOptions: { anthropic: { toolStreaming: false } },
      markForCache,
    }),
  imagesInToolResults: true,

  sign(block, { anthropic: { signature, redactedData } = {} }) {
    if (block.type !== "thinking") return;
    if (typeof signature === "string") block.thinkingSignature = signature;
    if (typeof redactedData === "string") {
      block.thinkingSignature = redactedData;
      block.redacted = true;
    }
  },

  signatureOptions(block) {
    if (block.type !== "thinking" || !block.thinkingSignature) return undefined;
    return {
      anthropic: { [block.redacted ? "redactedData" : "signature"]: block.thinkingSignature },
    };
  },
};
