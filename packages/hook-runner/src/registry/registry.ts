import { DEPRECATED_HOOKS } from "../catalog/deprecated.ts";
import { INTERNAL_KEYS } from "../catalog/internal.ts";
import { EMITTED_HOOKS } from "../catalog/names.ts";
import type { Problem, Report } from "../diagnostics.ts";
import { durableIdAmong } from "../durable.ts";
import { type FailureRule, type Handler, type Roll, rollOf } from "../handler.ts";
import { textOf } from "../text.ts";
import type { HookKey, HookTally } from "../trace.ts";
import { admit } from "./admit.ts";
import type { HookRegistration } from "./registration.ts";

/** A registered handler, as an operator sees it. */
export interface HookListing {
  hook: HookKey;
  pluginId: string;
  /** Its place among the hook's handlers, from 1. */
  order: number;
  priority: number;
  budgetMs: number;
  onFailure: FailureRule;
  trustedPolicyId?: string;
  /** The deprecated spelling that the plugin used. */
  registeredAs?: string;
  registrationId?: string;
  durable?: true;
}

/** A handler that is never called, since its plugin lacks a permission. */
export interface RefusedHandler {
  hook: HookKey;
  pluginId: string;
  /** The config key that would let it run. */
  needs: string;
}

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

const NOBODY = lineupOf([]);

function listing(handler: Handler, index: number): HookListing {
  const { hook, pluginId, priority, budgetMs, onFailure, trustedPolicyId, registeredAs } = handler;
  return {
    hook,
    pluginId,
    order: index + 1,
    priority,
    budgetMs,
    onFailure,
    ...(trustedPolicyId !== undefined && { trustedPolicyId }),
    ...(registeredAs !== hook && { registeredAs }),
    ...(handler.registrationId !== undefined && { registrationId: handler.registrationId }),
    ...(handler.durableId !== undefined && { durable: true }),
  };
}

/** Who handles what. Lists are sorted when they change, and never during a dispatch. */
export class Registry {
  readonly #lineups = new Map<HookKey, Lineup>();
  readonly #refused = new Set<Handler>();
  readonly #warnedOfSpelling = new Set<string>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  add(name: unknown, code: unknown, registration: HookRegistration): () => void {
    const culprit = { pluginId: registration.pluginId, registeredAs: textOf(name) };
    // By message, since a spelling that runs in two hooks would have each fault found twice.
    const problems = new Map<string, Problem>();
    const warn = (problem: Problem): void => void problems.set(problem.message, problem);
    this.#warnIfDeprecated(culprit.pluginId, culprit.registeredAs, warn);
    const handlers = admit(culprit.registeredAs, code, registration, warn);
    for (const problem of problems.values()) this.#report(culprit, problem);
    for (const handler of handlers) {
      if (handler.lacks) this.#refused.add(handler);
      else this.#insert(handler);
    }
    return () => handlers.forEach((handler) => this.#remove(handler));
  }

  lineup(hook: HookKey): Lineup {
    return this.#lineups.get(hook) ?? NOBODY;
  }

  list(): HookListing[] {
    return this.#serving().flatMap((handlers) => handlers.map(listing));
  }

  tallies(): (HookListing & HookTally)[] {
    return this.#serving().flatMap((handlers) =>
      handlers.map((handler, index) => ({ ...listing(handler, index), ...handler.tally })),
    );
  }

  refused(runId?: string): RefusedHandler[] {
    return [...this.#refused]
      .filter(({ owner }) => owner?.serves(runId) !== false)
      .map(({ hook, pluginId, lacks }) => ({
        hook,
        pluginId,
        needs: `plugins.entries.${pluginId}.hooks.${lacks}`,
      }));
  }

  #serving(): Handler[][] {
    return [...EMITTED_HOOKS, ...INTERNAL_KEYS].map((hook) =>
      this.#all(hook).filter(({ owner }) => owner?.serves() !== false),
    );
  }

  #all(hook: HookKey): Handler[] {
    const { firstPass, authorityPass } = this.lineup(hook);
    return [...firstPass.handlers, ...authorityPass.handlers];
  }

  /** A plugin's new version takes the old one's place among handlers of equal priority. */
  #insert(handler: Handler): void {
    const all = this.#all(handler.hook);
    if (handler.durableId !== undefined) handler.durableId = durableIdAmong(all, handler);
    const { pluginId, priority, rank } = handler;
    const isSibling = (other: Handler): boolean =>
      other.pluginId === pluginId && other.priority === priority && other.rank === rank;
    const replaces = all.some((other) => isSibling(other) && other.owner !== handler.owner);
    const place = replaces ? all.findLastIndex(isSibling) + 1 : all.length;
    this.#set(handler.hook, all.toSpliced(place, 0, handler));
  }

  #remove(handler: Handler): void {
    if (this.#refused.delete(handler)) return;
    const others = this.#all(handler.hook).filter((other) => other !== handler);
    this.#set(handler.hook, others);
  }

  #set(hook: HookKey, handlers: readonly Handler[]): void {
    // The sort is stable, so ties stay in the order of registration.
    const sorted = handlers.toSorted((a, b) => a.rank - b.rank || b.priority - a.priority);
    this.#lineups.set(hook, lineupOf(sorted));
  }

  #warnIfDeprecated(pluginId: string, name: string, warn: (problem: Problem) => void): void {
    const deprecated = DEPRECATED_HOOKS.get(name);
    const key = `${name} ${pluginId}`;
    if (!deprecated || this.#warnedOfSpelling.has(key)) return;
    this.#warnedOfSpelling.add(key);
    warn({ code: "HOOK_DEPRECATED", message: `${name} is deprecated.`, fix: deprecated.advice });
  }
}
