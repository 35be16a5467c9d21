import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Api,
  APIS,
  ask,
  assistant,
  chatChunk,
  modelAt,
  REPLY_EVENTS,
  sendEvents,
  startAnsweringProvider,
  startProvider,
  toolResult,
  user,
} from "../../test/models.ts";
import type { ModelRequest } from "./model.ts";

const image = { type: "image", data: "aW1hZ2U=", mimeType: "image/png" } as const;
const call = (id: string, name = "read") =>
  ({ type: "toolCall", id, name, arguments: {} }) as const;
const seeing = { models: [{ id: "one", input: ["text", "image"] }] };

async function sent(api: Api, request: Partial<ModelRequest>, config = {}) {
  const provider = await startAnsweringProvider(api);
  await modelAt(provider.url, api, config).complete(ask(request));
  return provider.lastBody();
}

describe.each(APIS)("%s", (api) => {
  test("never gets details, block marks or error messages", async () => {
    const blocked = {
      ...user("replaced"),
      __openclaw: { beforeAgentRunBlocked: { blockedBy: "private", blockedAt: 1 } },
    };
    const messages = [
      blocked,
      assistant([call("a")], { errorMessage: "private" }),
      toolResult("a", { details: { note: "private" } }),
    ];
    const body = JSON.stringify(await sent(api, { messages }));
    expect(body).toMatch(/replaced.*done/);
    expect(body).not.toMatch(/private|__openclaw|details/);
  });

  test("gets images from users and tools, or a note if it takes none", async () => {
    const messages = [
      user([image]),
      assistant([call("a"), call("b")]),
      toolResult("a", { content: [image] }),
      toolResult("b", { content: [image, { ...image, mimeType: "image/tiff" }], isError: true }),
    ];
    const withImages = JSON.stringify(await sent(api, { messages }, seeing));
    expect(withImages.match(/(base64,|"data":")aW1hZ2U=/g)).toHaveLength(3);
    expect(withImages).toContain("does not read image/tiff");
    const without = JSON.stringify(await sent(api, { messages }));
    expect(without).not.toContain(image.data);
    expect(without.match(/does not take images/g)).toHaveLength(4);
  });

  test("gets the lower of the call's and the model's token limits", async () => {
    const config = { models: [{ id: "one", maxTokens: 500 }] };
    const limits = [];
    for (const maxTokens of [undefined, 100, 900]) {
      const body = await sent(api, { maxTokens }, config);
      limits.push(body.max_tokens ?? body.max_output_tokens);
    }
    expect(limits).toEqual([500, 100, 500]);
  });
});

const reasoning = { type: "reasoning", id: "rs_1" };
const THINKING_EVENTS = {
  "openai-completions": [chatChunk({ reasoning_content: "sealed" })],
  "openai-responses": [
    { type: "response.output_item.added", output_index: 1, item: reasoning },
    {
      type: "response.output_item.done",
      output_index: 1,
      item: { ...reasoning, encrypted_content: "sealed" },
    },
  ],
  "anthropic-messages": [
    { type: "content_block_start", index: 1, content_block: { type: "thinking", thinking: "" } },
    { type: "content_block_delta", index: 1, delta: { type: "thinking_delta", thinking: "Hm." } },
    {
      type: "content_block_delta",
      index: 1,
      delta: { type: "signature_delta", signature: "sealed" },
    },
    { type: "content_block_stop", index: 1 },
    {
      type: "content_block_start",
      index: 2,
      content_block: { type: "redacted_thinking", data: "sealed" },
    },
    { type: "content_block_stop", index: 2 },
  ],
};

test.each([
  ["openai-completions", THINKING_EVENTS["openai-completions"], '"reasoning_content":"sealed"'],
  [
    "openai-completions",
    [
      chatChunk({
        tool_calls: [
          {
            id: "a",
            function: { name: "read" },
            extra_content: { google: { thought_signature: "sealed" } },
          },
        ],
      }),
    ],
    '"thought_signature":"sealed"',
  ],
  [
    "openai-responses",
    THINKING_EVENTS["openai-responses"],
    '"id":"rs_1","encrypted_content":"sealed"',
  ],
  [
    "anthropic-messages",
    THINKING_EVENTS["anthropic-messages"],
    '"thinking":"Hm.","signature":"sealed"},{"type":"redacted_thinking","data":"sealed"',
  ],
] as const)(
  "%s gets thinking back only on the model that made it (%#)",
  async (api, events, expected) => {
    const { opening, closing } = REPLY_EVENTS[api];
    const { url, requests } = await startProvider((response) =>
      sendEvents(response, [...opening, ...events, ...closing]).end(),
    );
    const { message } = await modelAt(url, api).complete(ask());
    const messages = [user("hello"), message, user("go on")];
    await modelAt(url, api).complete(ask({ messages }));
    await modelAt(url, api, { id: "two" }).complete(ask({ messages }));
    expect(requests[1]?.raw).toContain(expected);
    expect(requests[2]?.raw).not.toMatch(/sealed|Hm\./);
  },
);

test("a server that sent `reasoning` does not get `reasoning_content` back", async () => {
  const { url, requests } = await startProvider((response) =>
    sendEvents(response, [
      chatChunk({ reasoning: "Hm." }),
      chatChunk({ content: "Hi" }, "stop"),
    ]).end(),
  );
  const model = modelAt(url, "ollama");
  const { message } = await model.complete(ask());
  await model.complete(ask({ messages: [user("hello"), message, user("go on")] }));
  expect(message.content[0]).toEqual({ type: "thinking", thinking: "Hm." });
  expect(requests[1]?.raw).not.toContain("Hm.");
});

test("a summary and messages left unanswered become one user message", async () => {
  const summary = {
    role: "compactionSummary",
    summary: "We met.",
    tokensBefore: 9,
    timestamp: 0,
  } as const;
  const messages = [
    summary,
    user("one"),
    assistant([], { stopReason: "error" }),
    user("two \ud83d"),
  ];
  expect((await sent("openai-completions", { messages })).messages).toEqual([
    { role: "system", content: "Be brief." },
    {
      role: "user",
      content: "A summary of the earlier conversation:\n\nWe met.\n\none\n\ntwo \ufffd",
    },
  ]);
});

test("Anthropic gets max_tokens, failed results as errors, and three cache breakpoints", async () => {
  const messages = [
    user("one"),
    assistant([{ type: "text", text: "Yes." }]),
    user("two"),
    assistant([call("a")]),
    toolResult("a", { isError: true }),
  ];
  const body = await sent("anthropic-messages", { messages });
  const cached = [...body.system, ...body.messages.flatMap(({ content }) => content)].filter(
    (block) => block.cache_control,
  );
  expect(cached).toMatchObject([
    { text: "Be brief." },
    { text: "two" },
    { type: "tool_result", is_error: true },
  ]);
  expect(body.max_tokens).toBeGreaterThan(0);
});

test("Responses stores nothing, asks for encrypted reasoning, and leaves schemas loose", async () => {
  const tools = [{ name: "now", description: "The time.", parameters: {} }];
  expect(await sent("openai-responses", { tools }, { id: "gpt-5" })).toMatchObject({
    store: false,
    include: ["reasoning.encrypted_content"],
    tools: [{ name: "now", strict: false, parameters: { type: "object", properties: {} } }],
  });
});

test("OpenAI's reasoning models get max_completion_tokens, and no empty list of tools", async () => {
  const body = await sent("openai-completions", { maxTokens: 99 }, { id: "gpt-5" });
  expect(body.max_completion_tokens).toBe(99);
  expect(Object.keys(body).filter((key) => key === "max_tokens" || key === "tools")).toEqual([]);
});

const anyId = fc.constantFrom("a", "b", "functions.read:0", "call|".repeat(30), "");
const anyText = fc.constantFrom("", " \n", "words");
const anyBlock = fc.oneof(
  anyText.map((value) => ({ type: "text", text: value }) as const),
  anyText.map((thinking) => ({ type: "thinking", thinking }) as const),
  fc.tuple(anyId, fc.constantFrom("read", "no such.tool")).map((args) => call(...args)),
);
const origin = fc.record({
  provider: fc.constantFrom("mock", "other"),
  api: fc.constant("anthropic-messages"),
  stopReason: fc.constantFrom("stop", "error", "aborted"),
});
const anyMessage = fc.oneof(
  anyText.map(user),
  anyId.map((value) => toolResult(value)),
  fc.tuple(fc.array(anyBlock, { maxLength: 3 }), origin).map((args) => assistant(...args)),
);

test("any transcript becomes a conversation that keeps Anthropic's rules", async () => {
  const provider = await startAnsweringProvider("anthropic-messages");
  const model = modelAt(provider.url, "anthropic-messages");

  const keepsTheRules = fc.asyncProperty(
    fc.array(anyMessage, { maxLength: 10 }),
    async (messages) => {
      await model.complete(ask({ messages }));
      const turns = provider.lastBody().messages;
      const blocksOf = (turn, type) => turn?.content.filter((part) => part.type === type) ?? [];
      const calls = turns.flatMap((turn) => blocksOf(turn, "tool_use"));

      expect(turns.map(({ role }) => role).join(" ")).toMatch(/^user( assistant user)*$/);
      expect(new Set(calls.map((part) => part.id)).size).toBe(calls.length);
      for (const part of calls) expect(`${part.id} ${part.name}`).toMatch(/^[\w-]{1,40} [\w-]+$/);
      for (const [index, turn] of turns.entries()) {
        const asked = blocksOf(turns[index - 1], "tool_use").map((part) => part.id);
        expect(turn.content.slice(0, asked.length).map((part) => part.tool_use_id)).toEqual(asked);
        expect(blocksOf(turn, "tool_result")).toHaveLength(asked.length);
        expect(blocksOf(turn, "text").filter((part) => !part.text.trim())).toEqual([]);
      }
    },
  );
  await fc.assert(keepsTheRules, { seed: 1, numRuns: 150 });
});

test.each(["openai-completions", "anthropic-messages"] as const)(
  "%s gets the same request whatever the conversation's earlier calls were",
  async (api) => {
    const provider = await startAnsweringProvider(api);
    const seasoned = modelAt(provider.url, api);
    const edit = fc.tuple(fc.nat(8), fc.nat(2), fc.array(anyMessage, { maxLength: 3 }));
    const isUnaffected = fc.asyncProperty(
      fc.array(edit, { minLength: 3, maxLength: 6 }),
      async (edits) => {
        const messages = [user("first")];
        for (const [kept, removed, added] of edits) {
          messages.splice(1 + kept, removed, ...added);
          await seasoned.complete(ask({ messages }));
          const body = provider.lastBody();
          await seasoned.complete(ask({ messages: structuredClone(messages) }));
          expect(body).toEqual(provider.lastBody());
        }
      },
    );
    await fc.assert(isUnaffected, { seed: 1, numRuns: 40 });
  },
);
