import type { AgentMessage } from "@openclaw/plugin-sdk";
import type { Dialect } from "./dialects/dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import type { ModelRequest } from "./model.ts";
import {
  type ConvertedReply,
  type ConvertedResult,
  convertInput,
  convertReply,
  convertResult,
  deriveCallId,
  type InputPart,
  type PromptMessage,
  type ResultPart,
  textParts,
} from "./prompt-parts.ts";

/** A reply of the model, and all that came before its next one. The first round has no reply. */
interface Round extends ConvertedReply {
  results: Map<string, ConvertedResult>;
  input: InputPart[];
}

/** What the latest call in a conversation was sent. */
interface Sent<Worded> {
  messages: readonly AgentMessage[];
  rounds: { end: number; callIds: string[]; worded: Worded }[];
  usedIds: Set<string>;
}

const MISSING_RESULT: ConvertedResult = {
  output: {
    type: "error-text",
    value: "[No result was recorded for this call, so its outcome is unknown.]",
  },
  attachments: [],
};
const NO_INPUT: InputPart[] = [{ type: "text", text: "[No message.]" }];

/** Providers refuse an empty reply, and thinking that leads to nothing. */
function beginsRound(message: AgentMessage | undefined): boolean {
  return (
    message?.role === "assistant" &&
    message.content.some((block) =>
      block.type === "text" ? block.text.trim() : block.type === "toolCall",
    )
  );
}

/** Drops the rounds that `messages` do not begin with. */
function rewind(
  { messages: before, rounds, usedIds }: Sent<unknown>,
  messages: ModelRequest["messages"],
): void {
  let same = 0;
  while (same < messages.length && messages[same] === before[same]) same++;
  const holds = (end: number) =>
    end <= same && (end === messages.length || beginsRound(messages[end]));
  for (let last = rounds.at(-1); last && !holds(last.end); last = rounds.at(-1)) {
    for (const id of last.callIds) usedIds.delete(id);
    rounds.pop();
  }
}

/**
 * Turns any transcript into a prompt that the strictest provider accepts: the roles alternate, and
 * each tool call has its own id and is followed by exactly one result. It gives what `word` makes
 * of the system prompt and of each round, and converts only the rounds that the last call lacked.
 */
export function createPromptBuilder<Worded>(
  endpoint: Endpoint,
  dialect: Dialect,
  word: (round: PromptMessage[]) => Worded,
): (request: ModelRequest) => Worded[] {
  const byFirstMessage = new WeakMap<AgentMessage, Sent<Worded>>();

  function roundOf(messages: readonly AgentMessage[]): Round {
    const round: Round = { parts: [], calls: [], results: new Map(), input: [] };
    for (const message of messages) {
      if (message.role === "toolResult")
        round.results.set(message.toolCallId, convertResult(message, endpoint, dialect));
      else if (message.role !== "assistant") round.input.push(...convertInput(message, endpoint));
      else if (beginsRound(message)) Object.assign(round, convertReply(message, endpoint, dialect));
    }
    return round;
  }

  function extend({ rounds, usedIds }: Sent<Worded>, messages: readonly AgentMessage[]): void {
    for (let start = rounds.at(-1)?.end ?? 0; start < messages.length || rounds.length === 0;) {
      let end = rounds.length === 0 ? 0 : start + 1;
      while (end < messages.length && !beginsRound(messages[end])) end++;
      const round = roundOf(messages.slice(start, end));
      const callIds = round.calls.map(({ part }) => claimId(part.toolCallId, usedIds));
      rounds.push({ end, callIds, worded: word(messagesOf(round, callIds)) });
      start = end;
    }
  }

  return ({ systemPrompt, messages }) => {
    const [first] = messages;
    const sent = (first && byFirstMessage.get(first)) ?? {
      messages,
      rounds: [],
      usedIds: new Set(),
    };
    if (first) byFirstMessage.set(first, sent);
    rewind(sent, messages);
    sent.messages = [...messages];
    extend(sent, messages);
    const prompt = textParts(systemPrompt).map(({ text }) =>
      word([{ role: "system", content: text }]),
    );
    for (const { worded } of sent.rounds) prompt.push(worded);
    return prompt;
  };
}

function messagesOf(round: Round, callIds: string[]): PromptMessage[] {
  const said: Extract<PromptMessage, { role: "assistant" }>["content"] = round.parts;
  const answers: ResultPart[] = [];
  const input: InputPart[] = [];
  round.calls.forEach(({ storedId, part }, at) => {
    const toolCallId = callIds[at]!;
    const { output, attachments } = round.results.get(storedId) ?? MISSING_RESULT;
    said.push({ ...part, toolCallId });
    answers.push({ type: "tool-result", toolCallId, toolName: part.toolName, output });
    input.push(...attachments);
  });
  input.push(...round.input);
  const messages: PromptMessage[] = [];
  if (said.length > 0) messages.push({ role: "assistant", content: said });
  if (answers.length > 0) messages.push({ role: "tool", content: answers });
  if (input.length > 0) messages.push({ role: "user", content: joinTexts(input) });
  else if (answers.length === 0) messages.push({ role: "user", content: NO_INPUT });
  return messages;
}

/** Some servers number their calls from zero in each reply, and Anthropic refuses a repeat. */
function claimId(wanted: string, usedIds: Set<string>): string {
  let id = wanted;
  while (usedIds.has(id)) id = deriveCallId(`${id} ${usedIds.size}`);
  usedIds.add(id);
  return id;
}

function joinTexts(parts: InputPart[]): InputPart[] {
  const joined: InputPart[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.type === "text" && last?.type === "text") {
      joined[joined.length - 1] = { type: "text", text: `${last.text}\n\n${part.text}` };
    } else {
      joined.push(part);
    }
  }
  return joined;
}
