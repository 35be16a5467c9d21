import { DEPRECATED_HOOKS } from "../catalog/deprecated.ts";
import type { HookRules } from "../catalog/entry.ts";
import type { Warn } from "../diagnostics.ts";
import type { FailureRule, Handler } from "../handler.ts";
import { unwrapping } from "../merges/internal.ts";
import { joinedContext } from "../merges/prompt.ts";
import { trustedPolicyResult } from "../merges/tool-call.ts";
import { dispatchKindFilter, toolFilter, triggerFilter } from "./filters.ts";
import { hooksThatTake, readOptions } from "./options.ts";
import type { HookRegistration } from "./registration.ts";
import { type Target, targetsOf } from "./targets.ts";

const RANKS = { bundledPolicy: 0, policy: 1, ordinary: 2, outranked: 3 };

const isCode = (value: unknown): value is Handler["code"] => typeof value === "function";

/** The operator's word wins over the plugin's, and neither changes a rule that the hook fixes. */
function failureRule(
  { failure }: HookRules,
  asked: { byOperator?: FailureRule; byPlugin?: FailureRule },
  warn: Warn,
): FailureRule {
  if (failure === "opt-in") return asked.byOperator ?? asked.byPlugin ?? "continue";
  if (asked.byOperator && asked.byOperator !== failure) {
    warn({
      code: "HOOK_OPTION_INVALID",
      message: `The setting hooks.onFailure is ignored for this hook, whose rule is always "${failure}".`,
      fix: `Remove it from the plugin's entry. It is for ${hooksThatTake("onFailure")}.`,
    });
  }
  return failure;
}

const NO_CONFIG = Object.freeze({});

function rankOf(name: string, { trustedPolicyId, policy }: HookRegistration): number {
  if (trustedPolicyId !== undefined) return policy?.bundled ? RANKS.bundledPolicy : RANKS.policy;
  return DEPRECATED_HOOKS.get(name)?.isOutranked ? RANKS.outranked : RANKS.ordinary;
}

function handlerFor(
  { hook, entry, lacks }: Target,
  name: string,
  code: Handler["code"],
  registration: HookRegistration,
  warn: Warn,
): Handler {
  const { pluginId, pluginConfig, policy, trustedPolicyId, internalName, owner, ...given } =
    registration;
  // No deprecated spelling takes the special option of the hook that it runs in.
  const options = readOptions(
    given,
    name,
    name === hook ? entry : { ...entry, option: undefined },
    warn,
  );
  const { matcher, eligibleTriggers, eligibleDispatchKinds, requiresToolAuthority } = options;
  const config = pluginConfig === undefined ? NO_CONFIG : pluginConfig;
  const isPolicy = trustedPolicyId !== undefined;
  const operatorBudget = policy?.timeouts?.[name] ?? policy?.timeouts?.[hook] ?? policy?.timeoutMs;
  const asked = { byOperator: policy?.onFailure?.[name], byPlugin: options.onFailure };
  return {
    pluginId,
    hook,
    owner,
    registeredAs: name,
    code: internalName === undefined ? code : unwrapping(code),
    pluginConfig: config,
    isConfigFrozen: Object.isFrozen(config),
    rank: rankOf(name, registration),
    priority: isPolicy ? 0 : (options.priority ?? 0),
    budgetMs: operatorBudget ?? options.timeoutMs ?? entry.budgetMs,
    budgetKey: policy?.timeoutKey ?? `plugins.entries.${pluginId}.hooks.timeouts.${name}`,
    onFailure: failureRule(entry, asked, warn),
    filter:
      (matcher === undefined ? undefined : toolFilter(name, matcher, warn)) ??
      (eligibleTriggers && triggerFilter(eligibleTriggers)) ??
      (eligibleDispatchKinds && dispatchKindFilter(eligibleDispatchKinds)),
    requiresToolAuthority: requiresToolAuthority === true,
    trustedPolicyId,
    registrationId: internalName ?? options.registrationId,
    durableId: options.durable ? "" : undefined,
    result: isPolicy
      ? trustedPolicyResult
      : ((requiresToolAuthority && joinedContext.result) ?? DEPRECATED_HOOKS.get(name)?.result),
    reportedKeys: new Set(),
    tally: { calls: 0, errors: 0, totalMs: 0, maxMs: 0 },
    lacks,
  };
}

/** Checks one registration, and gives a handler for each hook that it stands for. */
export function admit(
  name: string,
  code: unknown,
  registration: HookRegistration,
  warn: Warn,
): Handler[] {
  if (registration.trustedPolicyId !== undefined && name !== "before_tool_call") {
    warn({
      code: "HOOK_OPTION_INVALID",
      message: "Only before_tool_call has trusted policies, so the handler will never run.",
      fix: "Register the policy on before_tool_call, or remove trustedPolicyId.",
      degrades: true,
    });
    return [];
  }
  if (isCode(code)) {
    return targetsOf(name, registration, warn).map((target) =>
      handlerFor(target, name, code, registration, warn),
    );
  }
  warn({
    code: "HOOK_HANDLER_INVALID",
    message: `The handler is not a function (it is of type ${typeof code}), so it will never run.`,
    fix: "Pass a function that takes (event, ctx), and put the options after it.",
    degrades: true,
  });
  return [];
}
