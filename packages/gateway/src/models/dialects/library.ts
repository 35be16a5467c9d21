import {
  AISDKError,
  APICallError,
  type LanguageModelV4,
  type LanguageModelV4Prompt,
  type SharedV4ProviderOptions,
  TypeValidationError,
} from "@ai-sdk/provider";
import type { Endpoint } from "../endpoint.ts";
import { type Exchange, targetOf } from "../exchange.ts";
import { reportedError, unreadableFault } from "../faults.ts";
import { convertTool } from "../prompt-parts.ts";
import { createPromptBuilder } from "../prompt.ts";
import type { Ask, Dialect } from "./dialect.ts";

interface Library {
  /** Credentials come with each call, so no library reads a key from the environment. */
  create(settings: { baseURL: string; fetch: typeof fetch }): LanguageModelV4;
  callOptions: SharedV4ProviderOptions;
  markForCache?(prompt: LanguageModelV4Prompt): LanguageModelV4Prompt;
}

async function fetchThrough(exchange: Exchange, url: string, init: RequestInit): Promise<Response> {
  // The libraries always send JSON text and a plain object of headers.
  const { body, headers } = init as { body: string; headers: Record<string, string> };
  const response = await exchange.open(targetOf(url, headers), body);
  return new Response(
    new ReadableStream({
      async start(stream) {
        await exchange.read(response, (bytes) => stream.enqueue(bytes));
        stream.close();
      },
    }),
  );
}

/** A library's errors hold the whole request, or model output that no hook has seen. */
function translate(error: unknown): unknown {
  if (APICallError.isInstance(error))
    return reportedError(error.data ?? error.message, error.statusCode) ?? unreadableFault();
  if (TypeValidationError.isInstance(error)) return reportedError(error.value) ?? unreadableFault();
  if (AISDKError.isInstance(error)) return unreadableFault();
  return error instanceof Error ? error : (reportedError(error) ?? error);
}

/** Calls a model through its provider's package of the AI SDK. */
export function throughLibrary(endpoint: Endpoint, dialect: Dialect, library: Library): Ask {
  const buildPrompt = createPromptBuilder(endpoint, dialect, (round) => round);
  // The library's model is costly to make and takes one `fetch` for all its calls, so the signal
  // tells which call a request belongs to. In a WeakMap, finished calls would linger until a full
  // collection, which tripled the memory that a busy process gained.
  const exchanges = new Map<AbortSignal, Exchange>();
  const model = library.create({
    baseURL: endpoint.baseUrl,
    fetch(url, init) {
      const exchange = init?.signal && exchanges.get(init.signal);
      if (exchange && typeof url === "string")
        return fetchThrough(exchange, url + endpoint.query, init);
      throw new Error("The client library made a request outside a model call.");
    },
  });

  return async (request, exchange, hear) => {
    const { signal } = new AbortController();
    exchanges.set(signal, exchange);
    try {
      const prompt = buildPrompt(request).flat();
      const { stream } = await model.doStream({
        prompt: library.markForCache?.(prompt) ?? prompt,
        tools: request.tools.map(convertTool),
        maxOutputTokens: request.maxTokens,
        temperature: request.temperature,
        providerOptions: library.callOptions,
        headers: endpoint.headers,
        abortSignal: signal,
      });
      for await (const part of stream) hear(part);
    } catch (error) {
      throw translate(error);
    } finally {
      exchanges.delete(signal);
    }
  };
}
