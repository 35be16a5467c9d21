import type { LanguageModelV4FinishReason } from "@ai-sdk/provider";
import { z } from "zod";
import { reportedError, unreadableFault } from "../faults.ts";
import { CallAssembler, callPiece } from "./completion-calls.ts";
import type { Hear } from "./dialect.ts";

const text = z.string().nullish();
const count = z.number().nullish();

/** Mistral's reasoning models send a list of parts, where others send a string. */
const contentPart = z.object({ text, thinking: z.array(z.object({ text })).nullish() });

const delta = z.object({
  content: z.union([z.string(), z.array(contentPart)]).nullish(),
  // Some servers send `false`.
  refusal: z.unknown().optional(),
  reasoning_content: text,
  reasoning: text,
  tool_calls: z.array(callPiece).nullish(),
});

const usage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
});

const chunkSchema = z.compile(
  z.object({
    id: text,
    model: text,
    choices: z.array(z.object({ delta: delta.nullish(), finish_reason: text })).nullish(),
    usage: usage.nullish(),
    error: z.unknown().optional(),
  }),
);

const FINISHES = new Map<string, LanguageModelV4FinishReason["unified"]>([
  ["length", "length"],
  ["content_filter", "content-filter"],
]);

function parseChunk(data: string): z.output<typeof chunkSchema> {
  let event: unknown;
  try {
    event = JSON.parse(data);
  } catch {
    throw unreadableFault();
  }
  const chunk = chunkSchema.safeParse(event).data;
  if (chunk && !chunk.error && (chunk.choices ?? chunk.usage)) return chunk;
  throw reportedError(event) ?? unreadableFault();
}

/** Reads the events of one chat completions stream, in the variants that compatible servers send. */
export class ChunkReader {
  readonly #hear: Hear;
  readonly #calls = new CallAssembler();
  #writing: "text" | "reasoning" | undefined;
  #isNamed = false;
  #reasoningField: string | undefined;
  #hasRefused = false;
  #finish: string | undefined;
  #usage: z.output<typeof usage> = {};

  constructor(hear: Hear) {
    this.#hear = hear;
  }

  add(data: string): void {
    if (data === "[DONE]" || data === "") return;
    const { id, model, choices, usage: counted } = parseChunk(data);
    // Azure begins with a chunk whose id and model are empty.
    if (!this.#isNamed && (id || model)) {
      this.#isNamed = true;
      this.#hear({ type: "response-metadata", id: id ?? undefined, modelId: model ?? undefined });
    }
    if (counted) this.#usage = counted;
    const choice = choices?.[0];
    if (choice?.finish_reason) this.#finish = choice.finish_reason;
    if (choice?.delta) this.#addDelta(choice.delta);
  }

  /** A stream with no finish reason was cut, and gets no `finish`. */
  end(): void {
    const raw = this.#finish;
    if (!raw) return;
    for (const { id, name, input, thoughtSignature } of this.#calls.all) {
      if (!name) throw unreadableFault();
      const providerMetadata = { chat: { thoughtSignature } };
      this.#hear({ type: "tool-call", toolCallId: id, toolName: name, input, providerMetadata });
    }
    const { prompt_tokens, completion_tokens, prompt_tokens_details: cached } = this.#usage;
    const total = prompt_tokens ?? 0;
    const cacheRead = cached?.cached_tokens ?? 0;
    const cacheWrite = cached?.cache_write_tokens ?? 0;
    const unified = FINISHES.get(raw) ?? (this.#hasRefused ? "content-filter" : "stop");
    this.#hear({
      type: "finish",
      finishReason: { unified, raw },
      usage: {
        inputTokens: { total, noCache: total - cacheRead - cacheWrite, cacheRead, cacheWrite },
        outputTokens: { total: completion_tokens ?? 0, text: undefined, reasoning: undefined },
      },
      providerMetadata: { chat: { reasoningField: this.#reasoningField } },
    });
  }

  #addDelta(given: z.output<typeof delta>): void {
    const { content, refusal, reasoning_content, reasoning, tool_calls } = given;
    // Thinking goes back as `reasoning_content`. A server that used that field may need it, while
    // one that used `reasoning` may refuse it, so the field's name serves as the signature.
    if (reasoning_content) this.#reasoningField = "reasoning_content";
    this.#write("reasoning", reasoning_content || reasoning);
    if (typeof content === "string") this.#write("text", content);
    else {
      for (const part of content ?? []) {
        for (const thought of part.thinking ?? []) this.#write("reasoning", thought.text);
        this.#write("text", part.text);
      }
    }
    if (typeof refusal === "string" && refusal) {
      this.#hasRefused = true;
      this.#write("text", refusal);
    }
    if (tool_calls) for (const piece of tool_calls) this.#calls.add(piece);
  }

  #write(kind: "text" | "reasoning", piece: string | null | undefined): void {
    if (!piece) return;
    const isText = kind === "text";
    if (this.#writing !== kind)
      this.#hear({ type: isText ? "text-start" : "reasoning-start", id: kind });
    this.#writing = kind;
    this.#hear({ type: isText ? "text-delta" : "reasoning-delta", id: kind, delta: piece });
  }
}
