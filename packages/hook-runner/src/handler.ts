import type { HookPermission } from "./catalog/entry.ts";
import type { Fields } from "./copy.ts";
import type { Culprit } from "./diagnostics.ts";
import type { ResultShape } from "./results.ts";
import type { HookKey, HookSkipReason, HookTally, HookTrace } from "./trace.ts";

export type FailureRule = "block" | "continue";

/** Limits a handler to some of a hook's events. */
export interface Filter {
  readonly option: HookSkipReason;
  admits(event: Fields, ctx: Fields): boolean;
}

/** One version of a plugin, for a host that keeps an old version until its runs have ended. */
export interface HandlerOwner {
  /** Whether its handlers are the ones for a run, or, without an id, for all other work. */
  serves(runId?: string): boolean;
}

/** A registered handler, with everything about it that can be settled before a dispatch. */
export interface Handler extends Culprit {
  readonly hook: HookKey;
  readonly owner: HandlerOwner | undefined;
  readonly code: (event: Fields, ctx: Fields) => unknown;
  readonly pluginConfig: unknown;
  /** Whether calls can share the config. Otherwise each gets a copy. */
  readonly isConfigFrozen: boolean;
  /** A lower rank runs first, whatever the priorities. */
  readonly rank: number;
  readonly priority: number;
  readonly budgetMs: number;
  /** The config key that raises the budget. */
  readonly budgetKey: string;
  readonly onFailure: FailureRule;
  readonly filter: Filter | undefined;
  readonly requiresToolAuthority: boolean;
  readonly trustedPolicyId: string | undefined;
  readonly registrationId: string | undefined;
  /** Set on a durable handler, to tell it from its plugin's others. The registry makes it distinct. */
  durableId: string | undefined;
  /** Set when this handler returns something else than the hook's own result. */
  readonly result: ResultShape | undefined;
  /** The unknown result keys that have been reported already. */
  readonly reportedKeys: Set<string>;
  readonly tally: HookTally;
  /** Set on a handler that is never called, for want of this permission. */
  readonly lacks: HookPermission | undefined;
}

/** Handlers in running order, with what a dispatch would otherwise search them for. */
export interface Roll {
  readonly handlers: readonly Handler[];
  readonly hasFilters: boolean;
  readonly hasOwners: boolean;
}

export function rollOf(handlers: readonly Handler[]): Roll {
  const hasFilters = handlers.some(({ filter }) => filter);
  return { handlers, hasFilters, hasOwners: handlers.some(({ owner }) => owner) };
}

export type Stage = HookTrace["stage"];
