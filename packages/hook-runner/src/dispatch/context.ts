import { inspect } from "node:util";
import { copyUnlessFrozen, isPlainObject, type Fields } from "../copy.ts";

/** An assignment needs no trap, since it goes through two of these. */
const FILLING_TRAPS = [
  "has",
  "ownKeys",
  "getOwnPropertyDescriptor",
  "defineProperty",
  "deleteProperty",
  "getPrototypeOf",
  "setPrototypeOf",
  "preventExtensions",
] as const;

function isEditable(key: string | symbol, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  // These are parts of the host that `ctx` lends out. They may be plain objects, but are not data.
  if (key === "dispatcher" || key === "cfg" || key === "config") return false;
  return Array.isArray(value) || (isPlainObject(value) && !Object.isFrozen(value));
}

export function copyContext(ctx: Fields): Fields {
  const copy = { ...ctx };
  for (const key in copy) if (isEditable(key, copy[key])) copy[key] = copyUnlessFrozen(copy[key]);
  return copy;
}

/**
 * One call's `ctx`, behind a proxy. Most handlers read a few ids or nothing, and a copy with a real
 * signal costs more than the rest of a call. So reads go to the dispatch's own copy, and anything
 * else first turns this into a plain object with all the fields. That is why its members are static.
 */
export class PrivateContext {
  /** Unset once it has been filled. */
  #shared: Fields | undefined;
  #extra: Fields | undefined;
  #controller: AbortController | undefined;

  constructor(shared: Fields) {
    this.#shared = shared;
  }

  static viewOf(ctx: PrivateContext, extra: Fields | undefined): Fields {
    ctx.#extra = extra;
    return new Proxy(ctx, TRAPS) as object as Fields;
  }

  static controllerOf(ctx: PrivateContext): AbortController {
    return (ctx.#controller ??= new AbortController());
  }

  static read(this: void, ctx: PrivateContext, key: string | symbol): unknown {
    const shared = ctx.#shared;
    const extra = ctx.#extra;
    if (shared) {
      if (key === "signal") return PrivateContext.controllerOf(ctx).signal;
      const value: unknown = (extra && key in extra ? extra : shared)[key as string];
      if (!isEditable(key, value)) return value;
    }
    return Reflect.get(PrivateContext.filled(ctx), key);
  }

  static filled(ctx: PrivateContext): object {
    const shared = ctx.#shared;
    if (!shared) return ctx;
    ctx.#shared = undefined;
    const { signal } = PrivateContext.controllerOf(ctx);
    Object.setPrototypeOf(ctx, Object.prototype);
    return Object.assign(ctx, copyContext(shared), ctx.#extra, { signal });
  }

  /** Node's `inspect` looks past a proxy, and then calls this on it. */
  [inspect.custom](): object {
    return { ...(this as object) };
  }
}

const TRAPS: ProxyHandler<PrivateContext> = {
  get: PrivateContext.read,
  ...Object.fromEntries(
    FILLING_TRAPS.map((trap) => [
      trap,
      (ctx: PrivateContext, ...rest: unknown[]): unknown =>
        Reflect.apply(Reflect[trap], Reflect, [PrivateContext.filled(ctx), ...rest]),
    ]),
  ),
};
