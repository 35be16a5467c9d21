import type { PluginApprovalDecision } from "@openclaw/plugin-sdk";
import type { Command } from "../commands/commands.ts";
import { type ApprovalState, STILL_PENDING, type Verdict } from "./approval.ts";
import type { Approvals } from "./approvals.ts";

const DECISIONS = new Map<string, PluginApprovalDecision>([
  ...["allow-once", "allow", "once", "allowonce"].map((word) => [word, "allow-once"] as const),
  ...["allow-always", "always", "allowalways"].map((word) => [word, "allow-always"] as const),
  ...["deny", "reject", "block"].map((word) => [word, "deny"] as const),
]);

const DECIDED: Record<PluginApprovalDecision, string> = {
  "allow-once": "Allowed once.",
  "allow-always": "Allowed, and remembered for this exact call.",
  deny: "Refused.",
};

const OVER: Record<ApprovalState, string> = {
  pending: STILL_PENDING,
  restarted: "A restart of the gateway cancelled that request, and the call did not run.",
  cancelled: "That request was cancelled, and the call did not run.",
  timeout: "That request expired, and the call did not run.",
  "allow-once": "That request was already allowed.",
  "allow-always": "That request was already allowed.",
  deny: "That request was already refused.",
};

function describe(verdict: Verdict, decision: PluginApprovalDecision): string {
  switch (verdict.status) {
    case "decided":
      return DECIDED[decision];
    case "over":
      return OVER[verdict.state];
    case "unknown":
      return "No approval request has that id.";
    case "not-offered":
      return `That request takes only: ${verdict.allowedDecisions.join(", ")}.`;
    case "not-shown":
      return "A plugin changed or held back that request's prompt, so a chat cannot allow it. An operator's client shows the original.";
  }
}

export function approveCommand(approvals: Approvals): Command {
  return {
    name: "approve",
    description: "Answer an approval request.",
    stage: "control",
    acceptsArgs: true,
    needs: "owner",
    scopes: ["operator.approvals"],
    async run({ args = "", active }) {
      const words = args.split(/\s+/);
      const decision = words.map((word) => DECISIONS.get(word.toLowerCase())).find(Boolean);
      const id = words.find((word) => !DECISIONS.has(word.toLowerCase()));
      if (words.length !== 2 || !decision || !id) {
        return { text: "Give the request's id, then one of allow-once, allow-always and deny." };
      }
      const { requester, route } = active.run;
      const name = `${requester?.channel}:${requester?.senderId}`;
      const verdict = await approvals.decide(id, decision, {
        name,
        via: route?.direct ? "operator" : "chat",
      });
      return { text: describe(verdict, decision) };
    },
  };
}
