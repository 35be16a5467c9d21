import { messageOf } from "../errors.ts";
import { hideSecrets } from "./credentials.ts";
import type { Endpoint } from "./endpoint.ts";
import { Fault } from "./faults.ts";
import { type ModelCallStats, ModelError } from "./model.ts";

interface FailedCall {
  endpoint: Endpoint;
  stats: ModelCallStats;
  /** What the connection saw, if anything. */
  fault: Fault | undefined;
}

const LONGEST_QUOTE = 400;

/**
 * Turns whatever ended a call into an error that is fit for a chat. It has no `cause`, because the
 * libraries' errors hold the whole request and would carry it into logs.
 */
export function explainFailure(error: unknown, { endpoint, stats, fault }: FailedCall): ModelError {
  // A provider that reports an error often drops the connection next, and its own words say more.
  const isReported = error instanceof Fault && error.details.quote !== undefined;
  const { message, details } = isReported ? error : (fault ?? localFault(error));
  const { quote = "", setting, ...facts } = details;
  const { provider, model, baseUrl, secrets } = endpoint;
  const said = hideSecrets(quote, secrets).replace(/\s+/g, " ").trim().slice(0, LONGEST_QUOTE);
  const cause = `${provider}/${model} ${message}${said && `: ${said.toWellFormed()}`}`;
  const fix = {
    apiKey: `Check the provider's API key (models.providers.${provider}.apiKey, or its environment variable).`,
    baseUrl: `Check that ${new URL(baseUrl).origin} is up, and that models.providers.${provider}.baseUrl is the address of its API.`,
    timeoutSeconds: `If it needs longer, raise models.providers.${provider}.timeoutSeconds.`,
  };
  const sentence = /[.!?]$/.test(cause) ? cause : `${cause}.`;
  return new ModelError(setting ? `${sentence} ${fix[setting]}` : sentence, { ...facts, stats });
}

function localFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  return new Fault("could not be called", {
    category: "invalid_request",
    retryable: false,
    quote: messageOf(error),
  });
}
