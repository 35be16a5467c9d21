import { memoize } from "../../memoize.ts";
import type { Endpoint } from "../endpoint.ts";
import type { ModelRequest, ToolSpec } from "../model.ts";
import { convertTool, type InputPart, type PromptMessage } from "../prompt-parts.ts";
import { createPromptBuilder } from "../prompt.ts";
import type { Dialect } from "./dialect.ts";

/** OpenAI's reasoning models refuse `max_tokens`, and many other servers know nothing else. */
const OPENAI_REASONING_MODEL = /^(o\d|gpt-[5-9])/;

function inputPart(part: InputPart): object {
  if (part.type === "text") return { type: "text", text: part.text };
  const url = `data:${part.mediaType};base64,${part.data.data}`;
  return { type: "image_url", image_url: { url } };
}

function replyMessage({ content }: Extract<PromptMessage, { role: "assistant" }>): object {
  let text = "";
  let thinking = "";
  const calls = [];
  for (const part of content) {
    if (part.type === "text") text += part.text;
    else if (part.type === "reasoning") thinking += part.text;
    else {
      const signature = part.providerOptions?.chat?.thoughtSignature;
      calls.push({
        id: part.toolCallId,
        type: "function",
        function: { name: part.toolName, arguments: JSON.stringify(part.input) },
        extra_content: signature && { google: { thought_signature: signature } },
      });
    }
  }
  return {
    role: "assistant",
    content: text || null,
    reasoning_content: thinking || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
}

/** The items of `messages` for one round, as JSON with no brackets round them. */
function wordRound(round: PromptMessage[]): string {
  const items: object[] = [];
  for (const message of round) {
    if (message.role === "system") items.push(message);
    else if (message.role === "assistant") items.push(replyMessage(message));
    else if (message.role === "tool") {
      for (const { toolCallId, output } of message.content)
        items.push({ role: "tool", tool_call_id: toolCallId, content: output.value });
    } else {
      const [first, second] = message.content;
      // A lone text is sent as a plain string, which is all that some servers take.
      const isText = first?.type === "text" && !second;
      items.push({ role: "user", content: isText ? first.text : message.content.map(inputPart) });
    }
  }
  return JSON.stringify(items).slice(1, -1);
}

const wordTool = memoize((tool: ToolSpec) => {
  const { type, name, description, inputSchema: parameters } = convertTool(tool);
  return JSON.stringify({ type, function: { name, description, parameters } });
});

/** The JSON of a chat completions request. History and tools are serialized once, not for each call. */
export function createBodyBuilder(
  endpoint: Endpoint,
  dialect: Dialect,
): (request: ModelRequest) => string {
  const { model } = endpoint;
  const limit = OPENAI_REASONING_MODEL.test(model) ? "max_completion_tokens" : "max_tokens";
  const buildPrompt = createPromptBuilder(endpoint, dialect, wordRound);
  return (request) => {
    const settings = JSON.stringify({
      model,
      [limit]: request.maxTokens,
      temperature: request.temperature,
      stream: true,
      stream_options: { include_usage: true },
    });
    // OpenAI refuses an empty list.
    const tools =
      request.tools.length > 0 ? `,"tools":[${request.tools.map(wordTool).join()}]` : "";
    // The ends join their neighbours first, so that a long history is copied once and not twice.
    const items = buildPrompt(request);
    items[0] = `${settings.slice(0, -1)},"messages":[${items[0]}`;
    items[items.length - 1] += `]${tools}}`;
    return items.join();
  };
}
