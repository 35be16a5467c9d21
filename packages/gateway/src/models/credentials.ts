import { unescape } from "node:querystring";
import { GatewayError } from "../errors.ts";
import type { ModelApi, ProviderConfig } from "./config.ts";

export interface Credentials {
  /** Lower-case names. An undefined value removes a header that the client library would send. */
  headers: Record<string, string | undefined>;
  /** What must not be repeated from a provider's error. */
  secrets: readonly string[];
}

interface CredentialSources {
  provider: string;
  api: ModelApi;
  url: URL;
  apiKey: string | undefined;
  config: ProviderConfig;
}

const SECRET_NAME = /auth|key|token|secret|sig|cookie|pass/i;
/** Anything shorter is a placeholder, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 4;
/** Credentials in any URL, and the partly masked key that OpenAI quotes. */
const SECRET_SHAPES = /(?<=\/\/)[^\s/@]+(?=@)|\bsk-[\w*-]{8,}/g;
const HIDDEN = "[hidden]";

export function credentialsOf(sources: CredentialSources): Credentials {
  const { provider, api, url, apiKey, config } = sources;
  const headers: Credentials["headers"] = { authorization: undefined, "x-api-key": undefined };
  const login = [unescape(url.username), unescape(url.password)];
  if (login.some(Boolean)) {
    headers.authorization = `Basic ${Buffer.from(login.join(":")).toString("base64")}`;
  }
  const wantsBearer = config.authHeader || config.auth === "token" || config.auth === "oauth";
  if (apiKey && api === "anthropic-messages" && !wantsBearer) headers["x-api-key"] = apiKey;
  else if (apiKey) headers.authorization = `Bearer ${apiKey}`;
  for (const [name, value] of Object.entries(config.headers ?? {})) {
    headers[name.toLowerCase()] = value;
  }
  assertSendable(provider, headers);

  const named = [...Object.entries(headers), ...url.searchParams]
    .filter(([name]) => SECRET_NAME.test(name))
    .map(([, value = ""]) => value.replace(/^(Bearer|Basic) /i, ""));
  const secrets = [...named, ...login, url.password, url.search]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  return { headers, secrets };
}

export function hideSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(SECRET_SHAPES, HIDDEN);
}

/** Checked here, because the error of a failed send would quote the value. */
function assertSendable(provider: string, headers: Credentials["headers"]): void {
  // Not imported, since commands that call no model load this file too.
  const http = process.getBuiltinModule("node:http");
  for (const [name, value = ""] of Object.entries(headers)) {
    try {
      http.validateHeaderName(name);
      http.validateHeaderValue(name, value);
    } catch {
      throw new GatewayError(
        "MODEL_UNKNOWN",
        `The "${name}" header of provider "${provider}" holds a character that HTTP does not allow. Copy its API key or header again, on one line.`,
      );
    }
  }
}
