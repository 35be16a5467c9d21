import { randomUUID } from "node:crypto";
import type { LanguageModelV4StreamPart, LanguageModelV4ToolCall } from "@ai-sdk/provider";
import type {
  AssistantMessage,
  TextContent,
  ThinkingContent,
  ToolCallContent,
} from "@openclaw/plugin-sdk";
import { isRecord } from "../config/values.ts";
import { messageOf } from "../errors.ts";
import { jsonExcess } from "../json-limits.ts";
import type { Dialect, ReplyBlock } from "./dialects/dialect.ts";
import { cutFault, Fault } from "./faults.ts";
import type { ModelRequest } from "./model.ts";
import type { TokenCounts } from "./usage.ts";

type Finish = Extract<LanguageModelV4StreamPart, { type: "finish" }>;
type Origin = Pick<AssistantMessage, "responseId" | "responseModel">;

interface Reply extends Origin, Pick<AssistantMessage, "content" | "stopReason"> {
  tokens: TokenCounts;
}

/** A reply as it arrives. */
export class Draft {
  readonly #dialect: Dialect;
  readonly #onText: ModelRequest["onText"];
  readonly #blocks: ReplyBlock[] = [];
  readonly #texts = new Map<string, TextContent>();
  readonly #thoughts = new Map<string, ThinkingContent>();
  readonly #callIds = new Set<string>();
  readonly #origin: Origin = {};
  #finish: Finish | undefined;

  constructor(dialect: Dialect, onText: ModelRequest["onText"]) {
    this.#dialect = dialect;
    this.#onText = onText;
  }

  add(part: LanguageModelV4StreamPart): void {
    const block = this.#apply(part);
    if (block && "providerMetadata" in part && part.providerMetadata) {
      this.#dialect.sign(block, part.providerMetadata);
    }
  }

  /** Throws unless the reply is whole. */
  toReply(): Reply {
    const finish = this.#finish;
    if (!finish || finish.finishReason.unified === "interrupted")
      throw cutFault("connection_closed");
    for (const block of this.#blocks) this.#dialect.sign(block, finish.providerMetadata ?? {});
    const blocks = this.#blocks.filter((block) => block.type !== "text" || block.text);
    return { ...conclude(blocks, finish), ...this.#origin, tokens: tokensOf(finish) };
  }

  /** Returns the block that `part` is about. */
  #apply(part: LanguageModelV4StreamPart): ReplyBlock | undefined {
    switch (part.type) {
      case "text-start":
        return this.#open(this.#texts, part.id, { type: "text", text: "" });
      case "text-delta": {
        const block =
          this.#texts.get(part.id) ?? this.#open(this.#texts, part.id, { type: "text", text: "" });
        block.text += part.delta;
        if (part.delta) this.#onText?.(part.delta);
        return block;
      }
      case "text-end":
        return this.#texts.get(part.id);
      case "reasoning-start":
        return this.#open(this.#thoughts, part.id, { type: "thinking", thinking: "" });
      case "reasoning-delta": {
        const block = this.#thoughts.get(part.id);
        if (block) block.thinking += part.delta;
        return block;
      }
      case "reasoning-end":
        return this.#thoughts.get(part.id);
      case "tool-call":
        return this.#addCall(part);
      case "response-metadata":
        if (part.id) this.#origin.responseId = part.id;
        if (part.modelId) this.#origin.responseModel = part.modelId;
        return undefined;
      case "finish":
        this.#finish = part;
        return undefined;
      case "error":
        throw part.error;
      default:
        return undefined;
    }
  }

  #open<Block extends ReplyBlock>(open: Map<string, Block>, id: string, block: Block): Block {
    open.set(id, block);
    this.#blocks.push(block);
    return block;
  }

  #addCall({ toolCallId, toolName, input }: LanguageModelV4ToolCall): ToolCallContent {
    const usable = toolCallId && !this.#callIds.has(toolCallId);
    const id = usable ? toolCallId : randomUUID();
    this.#callIds.add(id);
    const call: ToolCallContent = { type: "toolCall", id, name: toolName, ...readArguments(input) };
    this.#blocks.push(call);
    return call;
  }
}

function conclude(content: ReplyBlock[], finish: Finish): Pick<Reply, "content" | "stopReason"> {
  const { unified, raw } = finish.finishReason;
  if (unified === "error" || raw === "error") {
    throw new Fault("failed in the middle of its reply", { category: "server", retryable: true });
  }
  if (unified === "content-filter") {
    const text = content.filter(({ type }) => type === "text");
    if (text.length > 0) return { content: text, stopReason: "stop" };
    throw new Fault("declined to answer, because of its content policy", {
      category: "invalid_request",
      retryable: false,
    });
  }
  if (unified === "length") {
    // A call that was cut before its first argument would otherwise run with none.
    const last = content.at(-1);
    if (last?.type === "toolCall" && Object.keys(last.arguments).length === 0) {
      last.argumentsError =
        "The reply reached its length limit before the arguments were complete.";
    }
    return { content, stopReason: "length" };
  }
  // Some servers finish with "stop" after a tool call, so the content decides.
  const callsTools = content.some(({ type }) => type === "toolCall");
  return { content, stopReason: callsTools ? "toolUse" : "stop" };
}

function readArguments(json: string): Pick<ToolCallContent, "arguments" | "argumentsError"> {
  const excess = jsonExcess(json);
  if (excess) return { arguments: {}, argumentsError: `The JSON of the arguments ${excess}.` };
  try {
    const value: unknown = json.trim() ? JSON.parse(json) : {};
    if (isRecord(value)) return { arguments: value };
    return { arguments: {}, argumentsError: "The arguments must be a JSON object." };
  } catch (error) {
    return {
      arguments: {},
      argumentsError: `The arguments are not valid JSON: ${messageOf(error)}`,
    };
  }
}

function tokensOf({ usage: { inputTokens, outputTokens } }: Finish): TokenCounts {
  const { noCache = 0, cacheRead, cacheWrite } = inputTokens;
  return { input: Math.max(noCache, 0), output: outputTokens.total, cacheRead, cacheWrite };
}
