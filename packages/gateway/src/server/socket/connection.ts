import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import type { WebSocket } from "ws";
import { z } from "zod";
import { isRecord } from "../../config/values.ts";
import { GatewayError, messageOf } from "../../errors.ts";
import { gatherWrites } from "../../gather-writes.ts";
import { jsonExcess } from "../../json-limits.ts";
import { LIMITS } from "../../limits.ts";
import type { Log } from "../../log.ts";
import type { Client, Clients } from "../clients.ts";
import { type Methods, parseParams } from "../methods.ts";
import { POLICY, ProtocolError, type ServerFrame, toWireError } from "../protocol.ts";
import { type HandshakeDeps, ProtocolMismatch, shakeHands } from "./handshake.ts";
import { hello, type HelloDeps } from "./hello.ts";

const HANDSHAKE_TIMEOUT_MS = 10_000;
/** The id of a frame that is not parsed: a member before the first nested value, or after the last. */
const LEADING_ID = /^\s*\{[^{[]*?"id"\s*:\s*"([^"\\]+)"/;
const TRAILING_ID = /"id"\s*:\s*"([^"\\]+)"[^{}[\]]*\}\s*$/;

const requestSchema = z.object({
  type: z.literal("req"),
  id: z.string().min(1),
  method: z.string().min(1).max(200),
  params: z.unknown().optional(),
});

type Request = z.output<typeof requestSchema>;

export interface ConnectionDeps extends HandshakeDeps, HelloDeps {
  methods: Methods;
  clients: Clients;
  log: Log;
  /** Resolves once the gateway takes input. */
  started: Promise<void>;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Speaks the protocol with one client, from the challenge to the close. */
export function serveConnection(
  deps: ConnectionDeps,
  socket: WebSocket,
  request: IncomingMessage,
): void {
  const { methods, clients, clock, log } = deps;
  const nonce = randomUUID();
  const gone = new AbortController();
  let signedIn: Promise<Client | undefined> | undefined;
  let seq = 0;

  function write(text: string): void {
    if (socket.readyState !== socket.OPEN) return;
    // A run's events come in bursts, and go to every reader.
    gatherWrites(request.socket);
    if (socket.bufferedAmount <= POLICY.maxBufferedBytes) return socket.send(text);
    log.warn(`A client at ${request.socket.remoteAddress} stopped reading, and was dropped.`);
    socket.terminate();
  }
  const send = (frame: ServerFrame): void => write(JSON.stringify(frame));
  const answer = (id: string, payload: unknown): void =>
    send({ type: "res", id, ok: true, payload: payload ?? null });
  const refuse = (id: string, error: unknown): void =>
    send({ type: "res", id, ok: false, error: toWireError(error) });

  async function signIn(id: string, frame: unknown): Promise<Client | undefined> {
    try {
      const { method, params: given } = parseParams("the frame", requestSchema, frame);
      if (method !== "connect")
        throw new GatewayError("INPUT_INVALID", 'The first request must be "connect".');
      const { params, grant, node } = await shakeHands(deps, { request, nonce, params: given });
      if (gone.signal.aborted) return undefined;
      const client: Client = {
        connId: randomUUID(),
        deviceId: params.device?.id,
        name: params.client.displayName ?? params.client.id,
        scopes: grant.scopes,
        caps: params.caps,
        signal: gone.signal,
        subscriptions: new Set(),
        notify: (event, payload) =>
          write(
            `{"type":"event","event":${JSON.stringify(event)},"payload":${payload},"seq":${++seq}}`,
          ),
        close: (code, reason) => socket.close(code, reason),
      };
      cancelDeadline();
      request.socket.off("data", limitHandshake);
      answer(id, hello(deps, client, { ...grant, role: params.role }));
      clients.add(client);
      if (node) deps.nodes.attach(node, client);
      return client;
    } catch (error) {
      refuse(id, error);
      socket.close(error instanceof ProtocolMismatch ? 1002 : 1008, "connect refused");
      return undefined;
    }
  }

  function call(client: Client, { id, method, params }: Request): Promise<unknown> {
    const acknowledge = (payload: unknown): void => answer(id, payload);
    return methods.call(method, params, { ...client, requestId: id, acknowledge });
  }

  async function handle(id: string, frame: unknown): Promise<void> {
    const client = await signedIn;
    if (!client) return;
    try {
      await deps.started;
      answer(id, await call(client, parseParams("the frame", requestSchema, frame)));
    } catch (error) {
      const isExpected = error instanceof GatewayError || error instanceof ProtocolError;
      if (!isExpected && !gone.signal.aborted)
        log.error(`A request of ${client.name} failed: ${messageOf(error)}`);
      refuse(id, error);
    }
  }

  function refuseUnparsed(text: string, excess: string): void {
    const found = LEADING_ID.exec(text.slice(0, 1000)) ?? TRAILING_ID.exec(text.slice(-1000));
    refuse(found?.[1] ?? "invalid", new GatewayError("INPUT_TOO_LARGE", `The frame ${excess}.`));
    if (!signedIn) socket.close(1008, "connect refused");
  }

  /** Whoever has not signed in cannot make the gateway hold or parse much. */
  function limitHandshake(): void {
    if (request.socket.bytesRead > LIMITS.handshakeBytes && !signedIn) socket.terminate();
  }

  const cancelDeadline = clock.after(HANDSHAKE_TIMEOUT_MS, () =>
    socket.close(1008, "no connect request"),
  );
  setMaxListeners(0, gone.signal);
  request.socket.on("data", limitHandshake);
  socket.on("error", (error) => log.debug(`A client broke the protocol: ${error.message}`));
  socket.on("close", () => {
    cancelDeadline();
    gone.abort(new Error("The client went away."));
  });
  socket.on("message", (data: Buffer) => {
    const text = data.toString();
    const excess = jsonExcess(text);
    if (excess) return refuseUnparsed(text, excess);
    const frame = parseJson(text);
    const id = isRecord(frame) && typeof frame.id === "string" ? frame.id : "invalid";
    if (signedIn) {
      if (frame !== undefined) void handle(id, frame);
      else refuse(id, new GatewayError("INPUT_INVALID", "The frame is not JSON."));
    } else if (frame === undefined) socket.close(1000, "the frame is not JSON");
    else signedIn = signIn(id, frame);
  });
  send({
    type: "event",
    event: "connect.challenge",
    payload: { nonce, ts: clock.now(), capabilities: [] },
  });
}
