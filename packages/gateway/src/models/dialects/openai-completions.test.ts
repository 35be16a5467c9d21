import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  ask,
  assistant,
  chatChunk,
  failureOf,
  modelAt,
  sendEvents,
  startAnsweringProvider,
  startProvider,
  toolResult,
  user,
} from "../../../test/models.ts";

const API = "openai-completions";

async function replyTo(...events: unknown[]) {
  const { url } = await startProvider((response) => sendEvents(response, events).end());
  return (await modelAt(url, API).complete(ask())).message;
}

const piece = (index, id, name, json) =>
  chatChunk({ tool_calls: [{ index, id, function: { name, arguments: json } }] });

test.each([
  [
    "interleaved under their indexes",
    [
      piece(0, "a", "read", ""),
      piece(1, "b", "read", '{"n"'),
      piece(0, null, null, '{"n":1}'),
      piece(1, null, null, ":2}"),
    ],
  ],
  [
    "whole, with no index",
    [piece(null, "a", "read", '{"n":1}'), piece(null, "b", "read", '{"n":2}')],
  ],
  [
    "in pieces with no index",
    [
      piece(null, "a", "read", '{"n"'),
      piece(null, "", "", ":1}"),
      piece(null, "b", "read", ""),
      piece(null, "b", null, '{"n":2}'),
    ],
  ],
  [
    "all under the index 0",
    [piece(0, "a", "read", '{"n":1}'), piece(0, "b", "read", ""), piece(0, null, null, '{"n":2}')],
  ],
  [
    "with the name again, and a new id, in each piece",
    [
      piece(0, "a", "read", ""),
      piece(0, "x", "read", '{"n"'),
      piece(0, "y", "read", ":1}"),
      piece(1, "b", "read", '{"n":2}'),
    ],
  ],
  [
    "with the name after the arguments",
    [piece(0, "a", null, '{"n":1}'), piece(0, null, "read", ""), piece(1, "b", "read", '{"n":2}')],
  ],
])("two calls arrive %s", async (_, pieces) => {
  const { content } = await replyTo(...pieces, chatChunk({}, "tool_calls"));
  expect(content).toEqual([
    { type: "toolCall", id: "a", name: "read", arguments: { n: 1 } },
    { type: "toolCall", id: "b", name: "read", arguments: { n: 2 } },
  ]);
});

test("an object within the arguments does not begin another call", async () => {
  const pieces = ['{"a":{}', ',"b":', "{}}"].map((json) => piece(0, "a", "read", json));
  const { content } = await replyTo(...pieces, chatChunk({}, "tool_calls"));
  expect(content).toMatchObject([{ arguments: { a: {}, b: {} } }]);
});

test.each([
  ["a call that never gets a name", piece(0, "a", null, "{}")],
  ["arguments that are no text", piece(0, "a", "read", { path: "secret" })],
  ["an event of another API", { type: "message_start" }],
])("%s fails the call", async (_, event) => {
  const { message } = await failureOf(replyTo(event, chatChunk({}, "stop")));
  expect(message).toBe("mock/one sent a reply that could not be read.");
});

test("an error that comes within a chunk keeps the provider's words", async () => {
  const chunk = {
    ...chatChunk({ content: "" }, "error"),
    error: { code: 429, message: "Slow down" },
  };
  const { facts, message } = await failureOf(replyTo(chatChunk({ content: "Hi" }), chunk));
  expect([facts.category, message]).toEqual(["rate_limit", expect.stringContaining("Slow down")]);
});

test("a byte-order mark, comments, an empty first chunk and a list of parts are read", async () => {
  const parts = [
    { type: "thinking", thinking: [{ type: "text", text: "Hm." }] },
    { type: "text", text: "Hi" },
  ];
  const events = [
    { id: "", model: "", choices: [] },
    { id: "r1", model: "one-2026", ...chatChunk({ content: parts, refusal: false }, "stop") },
  ];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n: waiting\n\n`).join("");
  const { url } = await startProvider((response) => response.end(`\uFEFF${body}data: [DONE]\n\n`));
  expect((await modelAt(url, API).complete(ask())).message).toMatchObject({
    content: [
      { type: "thinking", thinking: "Hm." },
      { type: "text", text: "Hi" },
    ],
    responseId: "r1",
    responseModel: "one-2026",
  });
});

const libraryAt = (url) =>
  createOpenAICompatible({ name: "chat", baseURL: `${url}/v1`, includeUsage: true }).chatModel(
    "one",
  );

test("a request is the one that the AI SDK makes of the same conversation", async () => {
  const { url, lastBody } = await startAnsweringProvider(API);
  const parameters = { type: "object", properties: { n: { type: "number" } } };
  const said = { type: "text", text: 'Say "hi"' } as const;
  await modelAt(url, API, { models: [{ id: "one", input: ["image"] }] }).complete(
    ask({
      messages: [
        user([said, { type: "image", data: "aW1hZ2U=", mimeType: "image/png" }]),
        assistant([{ type: "toolCall", id: "a", name: "read", arguments: { n: 1 } }], {
          provider: "mock",
          api: API,
        }),
        toolResult("a"),
        assistant([said]),
        user("more"),
      ],
      tools: [{ name: "read", description: "Reads.", parameters }],
      maxTokens: 9,
      temperature: 0,
    }),
  );
  const ours = lastBody();
  const call = { toolCallId: "a", toolName: "read" };
  const image = { type: "file", mediaType: "image/png", data: { type: "data", data: "aW1hZ2U=" } };
  await libraryAt(url).doStream({
    prompt: [
      { role: "system", content: "Be brief." },
      { role: "user", content: [said, image] },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: { n: 1 } }] },
      {
        role: "tool",
        content: [{ type: "tool-result", ...call, output: { type: "text", value: "done" } }],
      },
      { role: "assistant", content: [said] },
      { role: "user", content: [{ type: "text", text: "more" }] },
    ],
    tools: [{ type: "function", name: "read", description: "Reads.", inputSchema: parameters }],
    maxOutputTokens: 9,
    temperature: 0,
  });
  expect(ours).toEqual(lastBody());
});

test("any stream, cut into any packets, reads as the AI SDK reads it", async () => {
  const words = fc.array(fc.string({ unit: "grapheme", maxLength: 3 }), { maxLength: 4 });
  const calls = fc.array(fc.dictionary(fc.constantFrom("a", "b"), fc.jsonValue({ maxDepth: 1 })), {
    maxLength: 3,
  });
  let packets: Buffer[] = [];
  const { url } = await startProvider((response) => {
    for (const packet of packets) response.write(packet);
    response.end();
  });
  const [model, library] = [modelAt(url, API), libraryAt(url)];

  const agrees = fc.asyncProperty(
    words,
    words,
    calls,
    fc.integer({ min: 3, max: 60 }),
    async (thoughts, texts, inputs, size) => {
      const events = [
        ...thoughts.map((reasoning_content) => chatChunk({ reasoning_content })),
        ...texts.map((content) => chatChunk({ content })),
        ...inputs.flatMap((input, index) => [
          piece(index, `id${index}`, "read", ""),
          ...JSON.stringify(input)
            .match(/.{1,7}/gsu)
            .map((json) => piece(index, null, null, json)),
        ]),
        chatChunk({}, "stop"),
      ];
      const bytes = Buffer.from(
        events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
      );
      packets = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const { content } = (await model.complete(ask())).message;
      const parts = await Array.fromAsync((await library.doStream({ prompt: [] })).stream);
      const joined = (type) =>
        parts.flatMap((part) => (part.type === type ? part.delta : [])).join("");
      const [thinking, text] = [joined("reasoning-delta"), joined("text-delta")];
      expect(content).toMatchObject([
        ...(thinking ? [{ thinking }] : []),
        ...(text ? [{ text }] : []),
        ...parts
          .filter(({ type }) => type === "tool-call")
          .map(({ toolCallId, input }) => ({ id: toolCallId, arguments: JSON.parse(input) })),
      ]);
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 60 });
});
