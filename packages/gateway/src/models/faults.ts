import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import type { ModelErrorFacts } from "./model.ts";

interface FaultDetails extends Omit<ModelErrorFacts, "stats"> {
  /** Words from outside, which may hold a secret. */
  quote?: string;
  /** The key of the provider's config that is most likely to mend it. */
  setting?: "apiKey" | "baseUrl" | "timeoutSeconds";
}

/** What went wrong in a call. The message continues a sentence that starts with the model's name. */
export class Fault extends Error {
  readonly details: FaultDetails;

  constructor(message: string, details: FaultDetails) {
    super(message);
    this.details = details;
  }
}

/** OpenAI's and Anthropic's words for money having run out, which come with status 429 or 400. */
const OUT_OF_CREDIT =
  /insufficient_quota|spend_limit|usage_limit|API usage limits|credit.balance|billing_error/i;
const CONTEXT_OVERFLOW =
  /context.(length|window|size|limit)|(prompt|input) is too long|maximum (prompt|model) length|input token count/i;
const BAD_CERTIFICATE = /CERT|SSL|UNABLE_TO_VERIFY|EPROTO/;

const errorFields = z.object({
  message: z.string(),
  type: z.string().catch(""),
  code: z.union([z.string(), z.number()]).catch(""),
  statusCode: z.number().optional().catch(undefined),
  details: z.object({ error_code: z.string() }).optional().catch(undefined),
});

type ProviderError = z.output<typeof errorFields>;

const anyError = z.union([
  errorFields,
  z.string().transform((message) => errorFields.parse({ message })),
]);

/** Finds the error in any of the shapes that providers and their client libraries give it. */
const errorShapes = z.union([
  z.object({ error: anyError }).transform(({ error }) => error),
  z.object({ response: z.object({ error: anyError }) }).transform(({ response }) => response.error),
  z.tuple([z.object({ error: anyError })]).transform(([{ error }]) => error),
  z.object({ detail: anyError }).transform(({ detail }) => detail),
  anyError,
]);

/** An answer that is not an event stream. */
export function responseFault(
  { status, headers, body }: { status: number; headers: IncomingHttpHeaders; body: string },
  now: number,
): Fault {
  const isHtml = /^\s*</.test(body);
  const error = errorShapes.safeParse(isHtml ? undefined : parseLeniently(body)).data;
  if (status >= 400) return refusal(status, error, retryAfterMs(headers, now));
  if (status === 200 && error?.message) return refusal(statusOf(error), error);
  const answer = status === 200 ? (isHtml ? "a web page" : "plain JSON") : `HTTP ${status}`;
  return new Fault(`answered with ${answer} instead of an event stream`, {
    category: "server",
    retryable: false,
    setting: "baseUrl",
  });
}

/** An error that a provider sent within its stream, or undefined if `event` is not one. */
export function reportedError(event: unknown, status?: number): Fault | undefined {
  const error = errorShapes.safeParse(event).data;
  return error && refusal(status ?? statusOf(error), error);
}

/** It quotes nothing, since no hook has seen that output. */
export function unreadableFault(): Fault {
  return new Fault("sent a reply that could not be read", { category: "server", retryable: true });
}

export function networkFault({ code = "", message }: NodeJS.ErrnoException): Fault {
  if (code === "ECONNRESET" || code === "EPIPE") return cutFault("connection_reset");
  return new Fault("could not be reached", {
    category: "network",
    ...(code === "ETIMEDOUT" && { failureKind: "timeout" }),
    retryable: !BAD_CERTIFICATE.test(code),
    quote: message || code,
    setting: "baseUrl",
  });
}

export function cutFault(
  failureKind: "connection_closed" | "connection_reset" | "terminated",
): Fault {
  return new Fault("closed the connection before its reply was complete", {
    category: "network",
    failureKind,
    retryable: true,
  });
}

export function endlessFault(): Fault {
  const sent = `sent more than ${LIMITS.modelStreamBytes / 2 ** 20} MiB without ending its reply`;
  return new Fault(sent, { category: "server", retryable: false });
}

export function stallFault(timeoutMs: number): Fault {
  return new Fault(`sent nothing for ${timeoutMs / 1000} s`, {
    category: "network",
    failureKind: "timeout",
    retryable: true,
    setting: "timeoutSeconds",
  });
}

function refusal(status: number, error: ProviderError | undefined, retryAfterMs?: number): Fault {
  const { message: quote = "", type = "", code = "", details } = error ?? {};
  const words = `${type} ${code} ${details?.error_code ?? ""} ${quote}`;
  const fault = (what: string, facts: FaultDetails): Fault =>
    new Fault(`${what} (status ${status})`, {
      ...facts,
      ...(facts.retryable && retryAfterMs !== undefined && { retryAfterMs }),
      quote,
    });

  if (status === 402 || OUT_OF_CREDIT.test(words)) {
    // OpenRouter marks the one 402 that passes by itself with Retry-After.
    const retryable = status === 402 && retryAfterMs !== undefined;
    return fault("has no credit or quota left", { category: "rate_limit", retryable });
  }
  if (status === 429) return fault("is rate limited", { category: "rate_limit", retryable: true });
  if (status === 401 || status === 403) {
    return fault("refused access", { category: "auth", retryable: false, setting: "apiKey" });
  }
  if (status === 413 || CONTEXT_OVERFLOW.test(words)) {
    return fault("cannot take this much input", { category: "context_overflow", retryable: false });
  }
  if (status >= 500 || status === 408 || status === 409) {
    return fault("failed", { category: "server", retryable: true });
  }
  const setting = status === 404 && !/model/i.test(words) ? "baseUrl" : undefined;
  return fault("refused the request", { category: "invalid_request", retryable: false, setting });
}

/** The status that an error would have come with, had the response not already begun. */
function statusOf({ statusCode, code, type }: ProviderError): number {
  const status = statusCode ?? Number(code);
  if (status >= 400 && status < 600) return status;
  if (/rate_limit|quota/.test(`${type} ${code}`)) return 429;
  return type === "invalid_request_error" ? 400 : 500;
}

function retryAfterMs(headers: IncomingHttpHeaders, now: number): number | undefined {
  const after = headers["retry-after"] || "none";
  const forms = [
    Number(headers["retry-after-ms"] || "none"),
    Number(after) * 1000,
    Date.parse(after) - now,
  ];
  const delayMs = forms.find(Number.isFinite);
  return delayMs === undefined ? undefined : Math.max(Math.ceil(delayMs), 0);
}

/** Gives the text itself if it is not JSON. */
export function parseLeniently(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}
