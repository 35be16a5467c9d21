import { copyUnlessFrozen, isPlainObject, plainCopy, type Fields } from "../copy.ts";

/** A field that holds something which a handler could edit. A list of them is quickest as a chain. */
interface Part {
  readonly key: string;
  readonly value: object;
  /** Unset for a plain object, which is spread, and then has its `inner` parts replaced. */
  readonly copy: ((value: object) => unknown) | undefined;
  readonly inner: Part | undefined;
  readonly next: Part | undefined;
}

/** An event, looked through once so that each handler's copy is only a few spreads. */
export interface Stencil {
  readonly fields: Fields;
  readonly parts: Part | undefined;
}

/** Below this depth there may be cycles. */
const STENCIL_DEPTH = 3;

/** True of a primitive too. */
const isShareable = (item: unknown): boolean => Object.isFrozen(item) && !Array.isArray(item);

/** A handler may edit these and return them, so it gets a copy even of a frozen one. */
const isRewritable = (key: string): boolean =>
  key === "params" || key === "payload" || key === "message" || key === "result";

const copyList = (items: object): unknown => (items as unknown[]).slice();

function partsOf(fields: Fields, depth: number, inRewritable: boolean): Part | undefined {
  let next: Part | undefined;
  for (const key in fields) {
    const value = fields[key];
    if (typeof value !== "object" || value === null) continue;
    const sharesNothing = depth === 1 ? isRewritable(key) : inRewritable;
    let copy: Part["copy"];
    let inner: Part | undefined;
    if (depth < STENCIL_DEPTH && isPlainObject(value)) {
      if (!sharesNothing && Object.isFrozen(value)) continue;
      inner = partsOf(value, depth + 1, sharesNothing);
    } else if (sharesNothing) copy = plainCopy;
    // A long history is looked through once, and not once for each handler.
    else copy = Array.isArray(value) && value.every(isShareable) ? copyList : copyUnlessFrozen;
    next = { key, value, copy, inner, next };
  }
  return next;
}

function copyOf({ value, copy, inner }: Part): unknown {
  if (copy !== undefined) return copy(value);
  const fields: Fields = { ...value };
  for (let part = inner; part !== undefined; part = part.next) {
    const isFlat = part.copy === undefined && part.inner === undefined;
    fields[part.key] = isFlat ? { ...part.value } : copyOf(part);
  }
  return fields;
}

export function eventStencil(event: object): Stencil {
  const fields = event as Fields;
  return { fields, parts: partsOf(fields, 1, false) };
}

export function privateEvent({ fields, parts }: Stencil, pluginConfig: unknown): Fields {
  const event = { ...fields };
  event.context = { pluginConfig };
  for (let part = parts; part !== undefined; part = part.next) event[part.key] = copyOf(part);
  return event;
}
