import type { Clock } from "../clock.ts";
import type { ModelApi } from "./config.ts";
import type { Dialect } from "./dialects/dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import { Exchange } from "./exchange.ts";
import { explainFailure } from "./failures.ts";
import { abortedError, type Model } from "./model.ts";
import { Draft } from "./reply.ts";
import { usageOf } from "./usage.ts";

const DIALECTS: Record<ModelApi, () => Promise<{ dialect: Dialect }>> = {
  "openai-completions": () => import("./dialects/openai-completions.ts"),
  ollama: () => import("./dialects/openai-completions.ts"),
  "openai-responses": () => import("./dialects/openai-responses.ts"),
  "anthropic-messages": () => import("./dialects/anthropic.ts"),
};

/** Loads the code for the endpoint's API, and returns the function that calls its model. */
export async function loadClient(endpoint: Endpoint, clock: Clock): Promise<Model["complete"]> {
  const { api, provider, model, settings } = endpoint;
  const { dialect } = await DIALECTS[api]();
  const ask = dialect.connect(endpoint);

  return async (request) => {
    const { signal, maxTokens: wanted = settings?.maxTokens } = request;
    if (signal.aborted) throw abortedError(signal);
    const maxTokens = wanted && Math.min(wanted, settings?.maxTokens ?? wanted);
    const exchange = new Exchange(endpoint, clock, signal);
    const draft = new Draft(dialect, request.onText);
    try {
      await ask({ ...request, maxTokens }, exchange, (part) => {
        signal.throwIfAborted();
        draft.add(part);
      });
      signal.throwIfAborted();
      const { tokens, ...reply } = draft.toReply();
      const usage = usageOf(tokens, settings?.cost);
      return {
        message: {
          role: "assistant",
          ...reply,
          api,
          provider,
          model,
          usage,
          timestamp: clock.now(),
        },
        stats: exchange.stats,
      };
    } catch (error) {
      const { stats, fault } = exchange;
      exchange.cancel();
      if (signal.aborted) throw abortedError(signal, stats);
      throw explainFailure(error, { endpoint, stats, fault });
    } finally {
      exchange.release();
    }
  };
}
