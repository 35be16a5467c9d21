import { DEPRECATED_HOOKS } from "../catalog/deprecated.ts";
import { INTERNAL_KEYS } from "../catalog/internal.ts";
import { EMITTED_HOOKS } from "../catalog/names.ts";
import type { Problem, Report } from "../diagnostics.ts";
import type { FailureRule, Handler } from "../handler.ts";
import { textOf } from "../text.ts";
import type { HookKey, HookTally } from "../trace.ts";
import { admit } from "./admit.ts";
import { HandlerList, type Lineup, NOBODY } from "./lineup.ts";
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

/** Who handles what. */
export class Registry {
  readonly #lists = new Map<HookKey, HandlerList>();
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
    return this.#lists.get(hook)?.lineup ?? NOBODY;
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

  #insert(handler: Handler): void {
    const list = this.#lists.get(handler.hook) ?? new HandlerList();
    this.#lists.set(handler.hook, list);
    list.add(handler);
  }

  #remove(handler: Handler): void {
    if (!this.#refused.delete(handler)) this.#lists.get(handler.hook)?.delete(handler);
  }

  #warnIfDeprecated(pluginId: string, name: string, warn: (problem: Problem) => void): void {
    const deprecated = DEPRECATED_HOOKS.get(name);
    const key = `${name} ${pluginId}`;
    if (!deprecated || this.#warnedOfSpelling.has(key)) return;
    this.#warnedOfSpelling.add(key);
    warn({ code: "HOOK_DEPRECATED", message: `${name} is deprecated.`, fix: deprecated.advice });
  }
}
