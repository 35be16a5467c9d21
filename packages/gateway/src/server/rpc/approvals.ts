import { z } from "zod";
import {
  type Approval,
  APPROVAL_KINDS,
  type ApprovalState,
  STILL_PENDING,
  type Verdict,
} from "../../approvals/approval.ts";
import type { Approvals } from "../../approvals/approvals.ts";
import { GatewayError } from "../../errors.ts";
import type { Methods } from "../methods.ts";
import { DECISIONS, decisionOf, describeApproval } from "./approval-views.ts";

type Kind = Approval["subject"]["kind"];

const scope = "operator.approvals";
const byId = () => z.strictObject({ id: z.string().min(1) });

function unknown(id: string): GatewayError {
  const details = { reason: "APPROVAL_NOT_FOUND" };
  return new GatewayError("NOT_FOUND", `No approval request "${id}" is waiting.`, { details });
}

function refusalOf(id: string, verdict: Verdict): GatewayError {
  if (verdict.status === "not-offered") {
    const offered = verdict.allowedDecisions.join(", ");
    return new GatewayError("INPUT_INVALID", `That request takes only: ${offered}.`);
  }
  if (verdict.status !== "over") return unknown(id);
  if (verdict.state === "pending") return new GatewayError("REQUEST_FAILED", STILL_PENDING);
  return new GatewayError("INPUT_INVALID", `That request is already settled (${verdict.state}).`, {
    details: { reason: "APPROVAL_ALREADY_RESOLVED" },
  });
}

function terminalReasonOf(state: ApprovalState): string {
  return decisionOf(state) ? "user" : state;
}

/** The methods by which an operator's client sees and settles approval requests. */
export function addApprovalMethods({
  methods,
  approvals,
}: {
  methods: Methods;
  approvals: Approvals;
}): void {
  const pending = async (kind: Kind): Promise<Approval[]> =>
    (await approvals.list()).filter(({ subject }) => subject.kind === kind);

  function requireKind(kind: Kind, id: string): void {
    if (id.startsWith("plugin:") !== (kind === "plugin")) throw unknown(id);
  }

  for (const kind of APPROVAL_KINDS) {
    methods.add(`${kind}.approval.list`, {
      scope,
      params: () => z.strictObject({}),
      handle: async () => (await pending(kind)).map(describeApproval),
    });

    methods.add(`${kind}.approval.resolve`, {
      scope,
      params: () => byId().extend({ decision: z.enum(DECISIONS) }),
      async handle({ id, decision }, { name }) {
        requireKind(kind, id);
        const verdict = await approvals.decide(id, decision, { name, via: "operator" });
        const isRepeat = verdict.status === "over" && verdict.state === decision;
        if (verdict.status === "decided" || isRepeat) return { ok: true };
        throw refusalOf(id, verdict);
      },
    });

    methods.add(`${kind}.approval.waitDecision`, {
      scope,
      params: byId,
      async handle({ id }) {
        requireKind(kind, id);
        const outcome = await approvals.outcome(id);
        if (!outcome) throw unknown(id);
        const { state, createdAt: createdAtMs, expiresAt: expiresAtMs } = outcome;
        return {
          id,
          decision: decisionOf(state),
          createdAtMs,
          expiresAtMs,
          terminalReason: terminalReasonOf(state),
        };
      },
    });
  }

  methods.add("exec.approval.get", {
    scope,
    params: byId,
    async handle({ id }) {
      const approval = (await pending("exec")).find((waiting) => waiting.id === id);
      if (approval?.subject.kind !== "exec") throw unknown(id);
      const { subject, allowedDecisions, run, expiresAt: expiresAtMs } = approval;
      const { command: commandText, host } = subject;
      return { id, commandText, allowedDecisions, host, agentId: run.agentId, expiresAtMs };
    },
  });
}
