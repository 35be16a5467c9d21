import { createOpenAI } from "@ai-sdk/openai";
import type { Dialect } from "./dialect.ts";
import { throughLibrary } from "./library.ts";

export const dialect: Dialect = {
  connect: (endpoint) =>
    throughLibrary(endpoint, dialect, {
      create: (settings) => createOpenAI({ ...settings, apiKey: "" }).responses(endpoint.model),
      // OpenAI keeps no copy of the conversation, so reasoning travels with it, encrypted.
      callOptions: { openai: { store: false } },
    }),
  imagesInToolResults: true,

  sign(block, { openai: { itemId, reasoningEncryptedContent: encrypted, phase } = {} }) {
    if (block.type === "text" && typeof phase === "string") block.textSignature = phase;
    if (block.type === "thinking" && typeof itemId === "string" && typeof encrypted === "string") {
      block.thinkingSignature = `${itemId} ${encrypted}`;
    }
  },

  signatureOptions(block) {
    if (block.type === "text" && block.textSignature) {
      return { openai: { phase: block.textSignature } };
    }
    if (block.type !== "thinking" || !block.thinkingSignature) return undefined;
    const [itemId, reasoningEncryptedContent] = block.thinkingSignature.split(" ");
    return { openai: { itemId, reasoningEncryptedContent } };
  },
};
