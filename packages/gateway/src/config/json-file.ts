import { readFileSync } from "node:fs";
import JSON5 from "json5";
import { GatewayError, messageOf } from "../errors.ts";
import { jsonExcess, TOO_DEEP } from "../json-limits.ts";

/** A file's text without its byte-order mark, or `undefined` if there is no such file. */
export function readTextFile(file: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "ENOENT") return undefined;
    const message = `${file} cannot be read (${messageOf(cause)}); check the path and its permissions`;
    throw new GatewayError("CONFIG_UNREADABLE", message, { cause });
  }
}

/** A comment, a string, a punctuation mark or a bare word. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[{}[\]:,]|[^\s{}[\]:,/]+/g;

const isComment = ([token]: RegExpExecArray): boolean => token.startsWith("/");

function tokensOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(TOKEN)].filter((match) => !isComment(match));
}

/** Whether JSON5 text holds nothing but comments. */
export function isBlank(text: string): boolean {
  return text.matchAll(TOKEN).every(isComment);
}

function keyOf(token: string): string {
  if (token.includes("\\")) return Object.keys(JSON5.parse<object>(`{${token}:0}`))[0] ?? "";
  return /^["']/.test(token) ? token.slice(1, -1) : token;
}

/** The keys that valid JSON5 text repeats within one object, where a parser keeps only the last. */
function repeatedKeys(text: string): string[] {
  const lineOf = (index: number): number => text.slice(0, index).split("\n").length;
  const open: Map<string, number>[] = [];
  const repeats: string[] = [];
  const tokens = tokensOf(text);
  tokens.forEach(({ 0: token, index }, position) => {
    if (token === "{") open.push(new Map());
    if (token === "}") open.pop();
    if (tokens[position + 1]?.[0] !== ":") return;
    const key = keyOf(token);
    const first = open.at(-1)?.get(key);
    if (first === undefined) open.at(-1)?.set(key, index);
    else repeats.push(`"${key}" is on line ${lineOf(first)} and again on line ${lineOf(index)}`);
  });
  return repeats;
}

export function parseJson5(text: string, file: string): unknown {
  const brackets = tokensOf(text).filter(([token]) => "[]{}".includes(token));
  if (jsonExcess(brackets.join(""), Infinity))
    throw new GatewayError("CONFIG_UNREADABLE", `${file} ${TOO_DEEP}; flatten it`);
  try {
    return JSON5.parse(text);
  } catch (cause) {
    const fault = messageOf(cause)
      .replace("JSON5: ", "")
      .replace(/at (\d+):(\d+)$/, "at line $1, column $2");
    const message = `${file} is not valid JSON5: ${fault}; look there for a missing comma, quote or bracket`;
    throw new GatewayError("CONFIG_UNREADABLE", message, { cause });
  }
}

/**
 * A JSON5 file's value, or `undefined` if there is no such file. One with only comments is `{}`.
 * A repeated key is an error, since its first value may be a restriction.
 */
export function readConfigFile(file: string): unknown {
  const text = readTextFile(file);
  if (text === undefined) return undefined;
  if (isBlank(text)) return {};
  const value = parseJson5(text, file);
  const repeats = repeatedKeys(text);
  if (repeats.length === 0) return value;
  const message = `${file} repeats a key, so its first value would be lost: ${repeats.join("; ")}; merge the two into one`;
  throw new GatewayError("CONFIG_INVALID", message);
}
