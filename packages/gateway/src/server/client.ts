// Short-lived commands import this alone, so it must not draw in the rest of the gateway.
import { createRequire } from "node:module";
import type { OperatorScope } from "@openclaw/plugin-sdk";
import { GatewayError, messageOf } from "../errors.ts";
import { toShallowJson } from "../json-limits.ts";
import { LIMITS } from "../limits.ts";
import { type GatewayAddress, readSecret, socketUrl } from "./address.ts";
import { fromWireError, PROTOCOL_VERSION, type ServerFrame } from "./protocol.ts";

export type { GatewayAddress };

const OPEN_TIMEOUT_MS = 10_000;

export interface ConnectOptions {
  /** Default: `operator.admin`. */
  scopes?: OperatorScope[];
  /** Such as `approvals` and `tool-events`. */
  caps?: string[];
  onEvent?(this: void, event: string, payload: unknown): void;
}

export interface CallOptions {
  /** Passes over a first response with the status `accepted`, for a method that answers twice. */
  expectFinal?: boolean;
  /** Default: as long as the connection lasts. */
  timeoutMs?: number;
}

export interface GatewayConnection {
  call<Result = unknown>(method: string, params?: unknown, options?: CallOptions): Promise<Result>;
  close(): void;
  /** Resolves when either side has closed it. */
  closed: Promise<void>;
}

interface Pending extends CallOptions {
  resolve(payload: unknown): void;
  reject(error: Error): void;
}

function unreachable(url: string, cause: string): GatewayError {
  const fix = 'Start one with "openclaw gateway run".';
  return new GatewayError("GATEWAY_UNREACHABLE", `No gateway answers at ${url} (${cause}). ${fix}`);
}

function isAcceptance(payload: unknown): boolean {
  return (payload as { status?: unknown } | null)?.status === "accepted";
}

/** Opens the socket. The caller signs in. */
export async function openConnection(
  url: string,
  { onEvent }: ConnectOptions,
): Promise<GatewayConnection> {
  // Required, since importing it makes Node scan each of its files for exports first.
  const { WebSocket } = createRequire(import.meta.url)("ws") as typeof import("ws");
  const socket = new WebSocket(url, {
    handshakeTimeout: OPEN_TIMEOUT_MS,
    perMessageDeflate: false,
  });
  const pending = new Map<string, Pending>();
  const opened = Promise.withResolvers<void>();
  const closed = Promise.withResolvers<void>();
  const lost = (): GatewayError =>
    new GatewayError("GATEWAY_STOPPING", "The gateway closed the connection before it answered.");
  let lastId = 0;

  socket.on("open", opened.resolve);
  socket.on("error", (error) => opened.reject(unreachable(url, messageOf(error))));
  socket.on("close", () => {
    for (const call of pending.values()) call.reject(lost());
    closed.resolve();
  });
  socket.on("message", (data: Buffer) => {
    const frame = JSON.parse(data.toString()) as ServerFrame;
    if (frame.type === "event") return onEvent?.(frame.event, frame.payload);
    const call = pending.get(frame.id);
    if (!frame.ok) call?.reject(fromWireError(frame.error));
    else if (!call?.expectFinal || !isAcceptance(frame.payload)) call?.resolve(frame.payload);
  });
  await opened.promise;

  return {
    close: () => socket.close(1000),
    closed: closed.promise,
    async call<Result>(method: string, params: unknown = {}, options: CallOptions = {}) {
      if (socket.readyState !== WebSocket.OPEN) throw lost();
      const id = String(++lastId);
      const frame = toShallowJson({ type: "req", id, method, params }, "The request");
      // The gateway would close the connection, and every other call on it.
      if (Buffer.byteLength(frame) > LIMITS.frameBytes)
        throw new GatewayError(
          "INPUT_TOO_LARGE",
          `The request is over ${LIMITS.frameBytes / 2 ** 20} MiB.`,
        );
      const { promise, resolve, reject } = Promise.withResolvers<unknown>();
      const { timeoutMs } = options;
      const late = `The gateway did not answer ${method} within ${timeoutMs} ms.`;
      const timer =
        timeoutMs && setTimeout(() => reject(new GatewayError("REQUEST_FAILED", late)), timeoutMs);
      pending.set(id, { ...options, resolve, reject });
      socket.send(frame);
      try {
        return (await promise) as Result;
      } finally {
        clearTimeout(timer);
        pending.delete(id);
      }
    },
  };
}

/** Signs in to the running gateway. Throws `GATEWAY_UNREACHABLE` if there is none. */
export async function connectGateway(
  address: GatewayAddress,
  options: ConnectOptions = {},
): Promise<GatewayConnection> {
  const url = socketUrl(address);
  const token = readSecret(address);
  if (token === undefined) throw unreachable(url, `none has run on ${address.stateDir} yet`);
  const connection = await openConnection(url, options);
  const params = {
    minProtocol: PROTOCOL_VERSION,
    maxProtocol: PROTOCOL_VERSION,
    client: { id: "cli", mode: "cli", version: "1", platform: process.platform },
    scopes: options.scopes ?? ["operator.admin"],
    caps: options.caps,
    auth: { token },
  };
  try {
    await connection.call("connect", params, { timeoutMs: OPEN_TIMEOUT_MS });
  } catch (error) {
    connection.close();
    throw error;
  }
  return connection;
}

/** Calls one method of the running gateway. `GATEWAY_UNREACHABLE` means that nothing was sent. */
export async function callGateway<Result = unknown>(
  address: GatewayAddress,
  method: string,
  params?: unknown,
  options: ConnectOptions & CallOptions = {},
): Promise<Result> {
  const connection = await connectGateway(address, options);
  try {
    return await connection.call<Result>(method, params, options);
  } finally {
    connection.close();
  }
}
