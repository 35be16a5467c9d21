import { once } from "../memoize.ts";

const OPENING_FENCE = /^([ \t]*)(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
const BREAKS = [["\n\n", "\n\r\n"], ["\n"], [" ", "\t", "。"]];
/** Making one takes several milliseconds, and most starts never need it. */
const graphemes = once(() => new Intl.Segmenter());

interface Fence {
  indent: string;
  marker: string;
  /** The rest of the opening line, with its line end. */
  info: string;
  code: string[];
}

/** A run of prose, or one fenced code block. */
interface Block {
  source: string;
  fence?: Fence;
}

/**
 * Splits Markdown into parts of at most `limit` UTF-16 code units. A code block stays whole if it
 * can, and is otherwise fenced again in each part. Only blank parts are dropped.
 */
export function splitText(markdown: string, limit: number): string[] {
  if (!(limit >= 2)) throw new RangeError(`A text limit must be 2 or more, not ${limit}.`);
  if (markdown.length <= limit) return [markdown].filter(isVisible);

  const parts: string[] = [];
  let part = "";
  for (const { source, fence } of readBlocks(markdown)) {
    if (part.length + source.length <= limit) {
      part += source;
      continue;
    }
    for (const piece of (fence && cutFence(fence, limit)) ?? cut(source, limit)) {
      parts.push(part);
      part = piece;
    }
  }
  return [...parts, part].filter(isVisible);
}

function isVisible(text: string): boolean {
  return text.trim() !== "";
}

function* readBlocks(markdown: string): Generator<Block> {
  let block: Block = { source: "" };
  for (const [line] of markdown.matchAll(/[^\n]*\n|[^\n]+/g)) {
    const opening = block.fence ? null : OPENING_FENCE.exec(line);
    if (opening) {
      yield block;
      const [, indent = "", marker = "", info = ""] = opening;
      block = { source: line, fence: { indent, marker, info, code: [] } };
      continue;
    }
    block.source += line;
    if (block.fence && closes(block.fence, line)) {
      yield block;
      block = { source: "" };
    } else block.fence?.code.push(line);
  }
  yield block;
}

function closes({ indent, marker }: Fence, line: string): boolean {
  const run = line.trim();
  return (
    run.startsWith(marker) && /^(`+|~+)$/.test(run) && line.indexOf(marker) < indent.length + 4
  );
}

/** Gives nothing for a block that is blank, or whose fences would crowd out its code. */
function cutFence({ indent, marker, info, code: lines }: Fence, limit: number) {
  // A part has no list item around it, so the block moves to the margin.
  const code = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const text = code.join("");
  const fits = (fence: string) => limit - (2 * fence.length + info.length + 2);
  const fence = text.length <= fits(marker) ? marker : outrun(marker, text);
  const room = fits(fence);
  if (room < limit / 2 || !isVisible(text)) return undefined;
  return cut(text, room)
    .filter(isVisible)
    .map((piece) => `${fence}${info}${piece}${piece.endsWith("\n") ? "" : "\n"}${fence}\n`);
}

/** A fence that nothing in `code` can close, wherever a cut falls. */
function outrun(marker: string, code: string): string {
  const character = marker.charAt(0);
  const length = code
    .matchAll(new RegExp(`${character}+`, "g"))
    .reduce((longest, [run]) => Math.max(longest, run.length + 1), marker.length);
  return character.repeat(length);
}

function cut(text: string, limit: number): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > limit) {
    // One more code point shows whether a grapheme goes on past the limit.
    const end = start + firstPieceLength(text.slice(start, start + limit + 2), limit);
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}

function firstPieceLength(window: string, limit: number): number {
  const wanted = lastBreak(window.slice(0, limit)) ?? limit;
  const segments = graphemes().segment(window);
  const length = segments.containing(wanted)?.index || segments.containing(limit)?.index;
  if (length) return length;
  // One grapheme is longer than a whole part. At least keep its code points whole.
  return window.slice(0, limit).isWellFormed() ? limit : limit - 1;
}

/** The end of the last paragraph, else line, else word, that fills at least half of `text`. */
function lastBreak(text: string): number | undefined {
  const endOfLast = (mark: string) =>
    text.includes(mark) ? text.lastIndexOf(mark) + mark.length : 0;
  return BREAKS.map((marks) => Math.max(...marks.map(endOfLast))).find(
    (end) => end >= text.length / 2,
  );
}
