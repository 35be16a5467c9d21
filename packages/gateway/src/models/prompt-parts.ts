import { hash } from "node:crypto";
import type {
  JSONSchema7,
  LanguageModelV4FunctionTool,
  LanguageModelV4ReasoningPart,
  LanguageModelV4TextPart,
  LanguageModelV4ToolCallPart,
  LanguageModelV4ToolResultPart,
} from "@ai-sdk/provider";
import type {
  AssistantMessage,
  CompactionSummaryMessage,
  ImageContent,
  ToolResultMessage,
  UserMessage,
} from "@openclaw/plugin-sdk";
import type { Dialect } from "./dialects/dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import type { ToolSpec } from "./model.ts";

interface ImagePart {
  type: "file";
  mediaType: string;
  data: { type: "data"; data: string };
}

export type InputPart = LanguageModelV4TextPart | ImagePart;

type ReplyPart = LanguageModelV4TextPart | LanguageModelV4ReasoningPart;

type ResultOutput =
  | { type: "text"; value: string }
  | { type: "error-text"; value: string }
  | { type: "content"; value: InputPart[] };

export type ResultPart = LanguageModelV4ToolResultPart & { output: ResultOutput };

/** As much of the AI SDK's prompt format as a transcript needs. */
export type PromptMessage =
  | { role: "system"; content: string }
  | { role: "user"; content: InputPart[] }
  | { role: "assistant"; content: (ReplyPart | LanguageModelV4ToolCallPart)[] }
  | { role: "tool"; content: ResultPart[] };

export interface ConvertedReply {
  parts: ReplyPart[];
  calls: { storedId: string; part: LanguageModelV4ToolCallPart }[];
}

export interface ConvertedResult {
  output: ResultOutput;
  /** Images that the result itself cannot hold. They follow in a user message. */
  attachments: InputPart[];
}

/** The formats that OpenAI and Anthropic both read. Any other would fail every later call too. */
const READABLE_IMAGE = /^image\/(png|jpeg|gif|webp)$/;
/** Anthropic's alphabet, and OpenAI's length. */
const PORTABLE_CALL_ID = /^[\w-]{1,40}$/;

export function convertInput(
  message: UserMessage | CompactionSummaryMessage,
  endpoint: Endpoint,
): InputPart[] {
  if (message.role === "user") return convertContent(message.content, endpoint);
  return textParts(`A summary of the earlier conversation:\n\n${message.summary}`);
}

export function convertReply(
  message: AssistantMessage,
  endpoint: Endpoint,
  dialect: Dialect,
): ConvertedReply {
  const sameProvider = message.provider === endpoint.provider && message.api === endpoint.api;
  const sameModel = sameProvider && message.model === endpoint.model;
  const whole = message.stopReason !== "error" && message.stopReason !== "aborted";
  const { parts, calls }: ConvertedReply = { parts: [], calls: [] };
  for (const block of message.content) {
    const providerOptions = sameModel && whole ? dialect.signatureOptions(block) : undefined;
    if (block.type === "text") {
      parts.push(...textParts(block.text).map((part) => ({ ...part, providerOptions })));
    } else if (block.type === "thinking") {
      if (providerOptions) parts.push({ type: "reasoning", text: block.thinking, providerOptions });
    } else {
      const keepsId = sameModel || (sameProvider && PORTABLE_CALL_ID.test(block.id));
      const part: LanguageModelV4ToolCallPart = {
        type: "tool-call",
        toolCallId: keepsId ? block.id : deriveCallId(block.id),
        // A name that a model made up can be one that its provider refuses to read back.
        toolName: block.name.replace(/[^\w-]/g, "_").slice(0, 64) || "_",
        input: block.arguments,
        providerOptions,
      };
      calls.push({ storedId: block.id, part });
    }
  }
  return { parts, calls };
}

export function convertResult(
  { content, isError, toolName }: ToolResultMessage,
  endpoint: Endpoint,
  dialect: Dialect,
): ConvertedResult {
  const parts = convertContent(content, endpoint);
  const images = parts.filter((part) => part.type === "file");
  if (images.length > 0 && dialect.imagesInToolResults && !isError) {
    return { output: { type: "content", value: parts }, attachments: [] };
  }
  const lines = parts.map((part) => (part.type === "text" ? part.text : "[The image follows.]"));
  return {
    output: { type: isError ? "error-text" : "text", value: lines.join("\n") || "[No output.]" },
    attachments: images.length > 0 ? [...textParts(`[From the ${toolName} tool:]`), ...images] : [],
  };
}

export function convertTool({
  name,
  description,
  parameters,
}: ToolSpec): LanguageModelV4FunctionTool {
  // Providers insist on both keys, also for a tool with no parameters.
  const inputSchema: JSONSchema7 = { type: "object", properties: {}, ...parameters };
  return { type: "function", name, description, inputSchema };
}

/** Nine letters and digits: the one form that every provider takes, Mistral included. */
export function deriveCallId(seed: string): string {
  return hash("sha256", seed).slice(0, 9);
}

/** Providers refuse blank text, and text that was cut in the middle of a surrogate pair. */
export function textParts(text: string): LanguageModelV4TextPart[] {
  return text.trim() ? [{ type: "text", text: text.toWellFormed() }] : [];
}

function convertContent(content: UserMessage["content"], endpoint: Endpoint): InputPart[] {
  if (typeof content === "string") return textParts(content);
  return content.flatMap((block) =>
    block.type === "text" ? textParts(block.text) : imageParts(block, endpoint),
  );
}

function imageParts({ data, mimeType }: ImageContent, { acceptsImages }: Endpoint): InputPart[] {
  if (!acceptsImages) return textParts("[An image was left out: this model does not take images.]");
  if (!READABLE_IMAGE.test(mimeType)) {
    return textParts(`[An image was left out: this model does not read ${mimeType}.]`);
  }
  return [{ type: "file", mediaType: mimeType, data: { type: "data", data } }];
}
