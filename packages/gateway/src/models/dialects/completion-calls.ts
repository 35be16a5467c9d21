import { z } from "zod";
import { parseLeniently } from "../faults.ts";

const text = z.string().nullish();

export const callPiece = z.object({
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: text }).nullish(),
  extra_content: z.object({ google: z.object({ thought_signature: text }).nullish() }).nullish(),
});

type Piece = z.output<typeof callPiece>;

interface Call {
  id: string;
  name: string;
  input: string;
  /** Whether `input` ends in a brace. It spares a long input from being parsed for each piece. */
  mayBeWhole: boolean;
  thoughtSignature?: string;
}

/** Some servers repeat the name, or change the id, with each piece of one call. */
function beginsAnother({ id, function: given }: Piece, earlier: Call): boolean {
  if (!given?.name || !earlier.name) return false;
  if (given.name !== earlier.name) return true;
  const looksNew = (id && id !== earlier.id) || given.arguments?.trimStart().startsWith("{");
  return !!looksNew && earlier.mayBeWhole && typeof parseLeniently(earlier.input) === "object";
}

/**
 * Puts streamed pieces together into tool calls. OpenAI numbers the calls, but Gemini leaves the
 * index out, and some versions of Ollama give each call the index 0.
 */
export class CallAssembler {
  readonly all: Call[] = [];
  readonly #latestUnder = new Map<number | string, Call>();

  add(piece: Piece): void {
    const place = piece.index ?? (piece.id || undefined);
    const { name, arguments: input } = piece.function ?? {};
    let call = place === undefined ? this.all.at(-1) : this.#latestUnder.get(place);
    if (typeof place === "string" && !name) call ??= this.all.at(-1);
    if (!call || beginsAnother(piece, call))
      this.all.push((call = { id: "", name: "", input: "", mayBeWhole: false }));
    if (place !== undefined) this.#latestUnder.set(place, call);
    call.id ||= piece.id ?? "";
    call.name ||= name ?? "";
    call.input += input ?? "";
    if (input?.trim()) call.mayBeWhole = input.trimEnd().endsWith("}");
    call.thoughtSignature ??= piece.extra_content?.google?.thought_signature ?? undefined;
  }
}
