import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { targetOf } from "../exchange.ts";
import { ChunkReader } from "./completion-chunks.ts";
import { createBodyBuilder } from "./completion-body.ts";
import type { Dialect } from "./dialect.ts";

/** Written without the AI SDK, whose web streams took a quarter of a turn's processor time. */
export const dialect: Dialect = {
  connect(endpoint) {
    const buildBody = createBodyBuilder(endpoint, dialect);
    const target = targetOf(`${endpoint.baseUrl}/chat/completions${endpoint.query}`, {
      "content-type": "application/json",
      "user-agent": "openclaw",
      ...endpoint.headers,
    });
    return async (request, exchange, hear) => {
      const response = await exchange.open(target, buildBody(request));
      const chunks = new ChunkReader(hear);
      const events = createParser({ onEvent: ({ data }) => chunks.add(data) });
      const utf8 = new StringDecoder();
      await exchange.read(response, (bytes) => events.feed(utf8.write(bytes)));
      chunks.end();
    };
  },
  imagesInToolResults: false,

  sign(block, { chat: { thoughtSignature, reasoningField } = {} }) {
    if (block.type === "toolCall" && typeof thoughtSignature === "string") {
      block.thoughtSignature = thoughtSignature;
    }
    if (block.type === "thinking" && typeof reasoningField === "string") {
      block.thinkingSignature = reasoningField;
    }
  },

  signatureOptions(block) {
    if (block.type === "toolCall" && block.thoughtSignature) {
      return { chat: { thoughtSignature: block.thoughtSignature } };
    }
    return block.type === "thinking" && block.thinkingSignature ? { chat: {} } : undefined;
  },
};
