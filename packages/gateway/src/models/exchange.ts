import { hash } from "node:crypto";
import {
  type ClientRequest,
  request as httpRequest,
  type IncomingMessage,
  type RequestOptions,
} from "node:http";
import { request as httpsRequest } from "node:https";
import { urlToHttpOptions } from "node:url";
import type { Clock } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import type { Endpoint } from "./endpoint.ts";
import {
  cutFault,
  endlessFault,
  type Fault,
  networkFault,
  responseFault,
  stallFault,
} from "./faults.ts";
import type { ModelCallStats } from "./model.ts";

const LONGEST_ERROR_BODY_BYTES = 64 * 1024;
/** Some servers label their event stream loosely, so only these types rule one out. */
const NOT_A_STREAM = /\b(json|html)\b/i;

/** Where a request goes. A header without a value is left out. */
export function targetOf(url: string, given: Endpoint["headers"]): RequestOptions {
  const { protocol, hostname, port, path } = urlToHttpOptions(new URL(url));
  const sent = Object.entries(given).filter(([, value]) => value !== undefined);
  const headers = { ...Object.fromEntries(sent), "accept-encoding": "identity" };
  return { protocol, hostname, port, path, method: "POST", headers };
}

/**
 * The HTTP side of one model call. It uses `node:http`, which costs half the processor time of
 * `fetch` and far less memory, and Node's global agents, which bring keep-alive and proxies.
 */
export class Exchange {
  readonly stats: ModelCallStats = {};
  /** The first thing that went wrong. The body then just ends, since that is all a parser needs. */
  fault: Fault | undefined;

  readonly #endpoint: Endpoint;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  #request: ClientRequest | undefined;
  #stopTimer: (() => void) | undefined;

  constructor(endpoint: Endpoint, clock: Clock, signal: AbortSignal) {
    this.#endpoint = endpoint;
    this.#clock = clock;
    this.#signal = signal;
    signal.addEventListener("abort", this);
  }

  /** Sends the request. Resolves only with an event stream, which is to be `read` at once. */
  async open(target: RequestOptions, body: string): Promise<IncomingMessage> {
    this.#signal.throwIfAborted();
    const sentAt = this.#clock.now();
    const response = await this.#post(target, Buffer.from(body));
    const { statusCode: status = 0, headers } = response;
    this.stats.timeToFirstByteMs = this.#clock.now() - sentAt;
    const requestId = headers["x-request-id"] ?? headers["request-id"];
    if (requestId) {
      this.stats.upstreamRequestIdHash = `sha256:${hash("sha256", String(requestId)).slice(0, 16)}`;
    }
    if (status === 200 && !NOT_A_STREAM.test(headers["content-type"] ?? "")) return response;
    const refusal = { status, headers, body: await this.#startOf(response) };
    throw (this.fault = responseFault(refusal, this.#clock.now()));
  }

  /** Resolves when the body has ended, whole or not. It rejects only with what `take` throws. */
  read(response: IncomingMessage, take: (bytes: Buffer) => void): Promise<void> {
    let received = (this.stats.responseStreamBytes = 0);
    this.#awaitMore();
    return new Promise((resolve, reject) => {
      const conclude = (): void => {
        if (!response.readableEnded) this.fault ??= cutFault("terminated");
        resolve();
      };
      const pass = (bytes: Buffer): void => {
        this.stats.responseStreamBytes = received += bytes.length;
        try {
          if (received > LIMITS.modelStreamBytes) throw (this.fault ??= endlessFault());
          this.#awaitMore();
          take(bytes);
        } catch (error) {
          reject(error);
          response.off("data", pass).off("close", conclude);
          this.cancel();
        }
      };
      if (response.closed) conclude();
      else response.on("data", pass).on("close", conclude);
    });
  }

  /** Drops the connection, which is also what makes a provider stop generating. */
  cancel(): void {
    this.#stopTimer?.();
    this.#request?.destroy();
  }

  /** The run was cancelled. */
  handleEvent(): void {
    this.cancel();
  }

  release(): void {
    this.#stopTimer?.();
    this.#signal.removeEventListener("abort", this);
  }

  #post(target: RequestOptions, payload: Buffer): Promise<IncomingMessage> {
    this.stats.requestPayloadBytes = payload.length;
    return new Promise((resolve, reject) => {
      // Without the `signal` option: once the response has arrived whole, its error is left uncaught.
      this.#request = (target.protocol === "https:" ? httpsRequest : httpRequest)(target, resolve)
        .on("error", (error) => reject((this.fault ??= networkFault(error))))
        .end(payload);
      this.#awaitMore();
    });
  }

  async #startOf(response: IncomingMessage): Promise<string> {
    const kept: Buffer[] = [];
    await this.read(response, (bytes) => {
      kept.push(bytes);
      if (this.stats.responseStreamBytes! >= LONGEST_ERROR_BODY_BYTES) this.cancel();
    });
    return Buffer.concat(kept).toString();
  }

  #awaitMore(): void {
    this.#stopTimer?.();
    this.#stopTimer = this.#clock.after(this.#endpoint.idleTimeoutMs, () => {
      this.fault ??= stallFault(this.#endpoint.idleTimeoutMs);
      this.cancel();
    });
  }
}
