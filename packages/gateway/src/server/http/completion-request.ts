import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { z } from "zod";
import { type Config, normalizeSessionKey } from "../../config/index.ts";
import type { OperatorMessage } from "../../inbound/inbound.ts";
import { once } from "../../memoize.ts";
import { readSession } from "../../sessions/rows.ts";
import type { Store } from "../../store/store.ts";
import { readImages } from "../images.ts";
import { parseParams } from "../methods.ts";
import { readJsonBody } from "./body.ts";
import { HttpError } from "./responses.ts";

const MODEL_NAME = /^(?:openclaw(?:[:/](?<named>.+))?|agent:(?<agent>.+))$/;

const partSchema = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) }),
  ],
  'expected a part of the type "text" or "image_url"',
);

const messageSchema = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool"]),
  content: z.preprocess(
    (content) =>
      typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []),
    z.array(partSchema),
  ),
});

/** Sampling options are accepted and unused, since the agent's config decides them. */
const requestSchema = z.object({
  model: z.string().default("openclaw"),
  messages: z
    .array(messageSchema)
    .refine(
      (messages) => messages.findLast(isSpoken)?.role === "user",
      "the last message must be the user's",
    ),
  user: z.string().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
  n: z.literal(1, "only one choice is supported").nullish(),
  tools: z.array(z.unknown()).max(0, "the agent runs its own tools, not a client's").nullish(),
});

const compiledSchema = once(() => z.compile(requestSchema));

type Message = z.output<typeof messageSchema>;
export type CompletionRequest = z.output<typeof requestSchema>;

function isSpoken({ role }: Message): boolean {
  return role !== "system" && role !== "developer";
}

function textOf({ content }: Message): string {
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

export async function readCompletionRequest(request: IncomingMessage): Promise<CompletionRequest> {
  return parseParams("/v1/chat/completions", compiledSchema(), await readJsonBody(request));
}

function sessionOf(
  config: Config,
  { headers }: IncomingMessage,
  { model, user }: CompletionRequest,
) {
  const groups = MODEL_NAME.exec(model)?.groups;
  if (!groups) throw new HttpError(400, 'model must be "openclaw", or "openclaw/<agent id>".');
  const named = groups.named ?? groups.agent;
  const agentId =
    headers["x-openclaw-agent-id"]?.toString() ?? (named === "default" ? undefined : named);
  const key =
    headers["x-openclaw-session-key"]?.toString() ??
    (user ? `openai-user:${user}` : `openai:${randomUUID()}`);
  return normalizeSessionKey(config, key, agentId);
}

/** The last message is the input. Earlier ones are quoted, unless the session has its own history. */
export async function toOperatorMessage(
  { config, store }: { config: Config; store: Store },
  request: IncomingMessage,
  completion: CompletionRequest,
): Promise<OperatorMessage & { sessionKey: string }> {
  const session = sessionOf(config, request, completion);
  const earlier = completion.messages.filter(isSpoken);
  const last = earlier.pop() ?? { role: "user", content: [] };
  const text = textOf(last);
  const quotes =
    earlier.length > 0 && !(await readSession(store.db, session.sessionKey))?.messageCount;
  const urls = last.content.flatMap((part) =>
    part.type === "image_url" ? [part.image_url.url] : [],
  );
  const instructions = completion.messages.filter((message) => !isSpoken(message)).map(textOf);
  return {
    ...session,
    surface: "webchat",
    text,
    earlier: quotes
      ? earlier.map((message) => ({ role: message.role, text: textOf(message) }))
      : undefined,
    instructions: instructions.join("\n\n") || undefined,
    images: await readImages(urls),
  };
}
