import type {
  LanguageModelV4StreamPart,
  SharedV4ProviderMetadata,
  SharedV4ProviderOptions,
} from "@ai-sdk/provider";
import type { AssistantMessage } from "@openclaw/plugin-sdk";
import type { Endpoint } from "../endpoint.ts";
import type { Exchange } from "../exchange.ts";
import type { ModelRequest } from "../model.ts";

export type ReplyBlock = AssistantMessage["content"][number];

export type Hear = (part: LanguageModelV4StreamPart) => void;

/** Makes one call, and resolves when its stream has ended. It rejects with what `hear` throws. */
export type Ask = (request: ModelRequest, exchange: Exchange, hear: Hear) => Promise<void>;

/** What differs between the model APIs. */
export interface Dialect {
  connect(endpoint: Endpoint): Ask;
  imagesInToolResults: boolean;
  /** Notes on `block` whatever in `metadata` the model will want back with it. */
  sign(block: ReplyBlock, metadata: SharedV4ProviderMetadata): void;
  /** The reverse of `sign`. Undefined for a block that has no signature. */
  signatureOptions(block: ReplyBlock): SharedV4ProviderOptions | undefined;
}
