import { durableIdAmong } from "../durable.ts";
import { type Handler, type Roll, rollOf } from "../handler.ts";

/** One hook's handlers in running order. Never edited, so a dispatch keeps the list it began with. */
export interface Lineup {
  readonly firstPass: Roll;
  /** Those that wait for `ctx.toolAuthority`. */
  readonly authorityPass: Roll;
  /** Those of `firstPass` that are durable. */
  readonly durable: Roll;
  /** The others of `firstPass`. */
  readonly ordinary: Roll;
}

function lineupOf(sorted: readonly Handler[]): Lineup {
  const firstPass = sorted.filter((handler) => !handler.requiresToolAuthority);
  return {
    firstPass: rollOf(firstPass),
    authorityPass: rollOf(sorted.filter((handler) => handler.requiresToolAuthority)),
    durable: rollOf(firstPass.filter((handler) => handler.durableId !== undefined)),
    ordinary: rollOf(firstPass.filter((handler) => handler.durableId === undefined)),
  };
}

export const NOBODY = lineupOf([]);

/** The handlers of one hook. They are sorted once after any number of changes. */
export class HandlerList {
  /** In the order of registration, each with its place among handlers of equal priority. */
  readonly #places = new Map<Handler, number>();
  readonly #byPlugin = new Map<string, Handler[]>();
  #lastPlace = 0;
  #lineup: Lineup | undefined;

  get lineup(): Lineup {
    return (this.#lineup ??= lineupOf(this.#sorted()));
  }

  /** A plugin's new version takes the old one's place. */
  add(handler: Handler): void {
    const own = this.#byPlugin.get(handler.pluginId) ?? [];
    if (handler.durableId !== undefined) handler.durableId = durableIdAmong(own, handler);
    const isSibling = ({ priority, rank }: Handler): boolean =>
      priority === handler.priority && rank === handler.rank;
    const replaces = own.some((other) => other.owner !== handler.owner && isSibling(other));
    const follows = replaces ? own.findLast(isSibling) : undefined;
    this.#places.set(handler, (follows && this.#places.get(follows)) ?? ++this.#lastPlace);
    own.push(handler);
    this.#byPlugin.set(handler.pluginId, own);
    this.#lineup = undefined;
  }

  delete(handler: Handler): void {
    if (!this.#places.delete(handler)) return;
    const own = this.#byPlugin.get(handler.pluginId) ?? [];
    own.splice(own.lastIndexOf(handler), 1);
    if (own.length === 0) this.#byPlugin.delete(handler.pluginId);
    this.#lineup = undefined;
  }

  /** The sort is stable, so those that share a place stay in the order of registration. */
  #sorted(): Handler[] {
    return [...this.#places]
      .sort(
        ([a, aPlace], [b, bPlace]) => a.rank - b.rank || b.priority - a.priority || aPlace - bPlace,
      )
      .map(([handler]) => handler);
  }
}
