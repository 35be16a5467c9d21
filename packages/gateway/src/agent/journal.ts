import type { HookRunner } from "@openclaw/hook-runner";
import type { AgentMessage, ToolResultMessage } from "@openclaw/plugin-sdk";
import { deepFreeze } from "../freeze.ts";
import { runContext } from "../runs/hook-contexts.ts";
import type { ActiveRun } from "../runs/run.ts";
import { shapeMessage, shapeToolResult } from "../sessions/persistence-hooks.ts";
import type { Session } from "../sessions/rows.ts";
import type { NewEntry, Transcripts } from "../sessions/transcripts.ts";
import type { Change, Store, WriteOptions } from "../store/store.ts";

interface ResultOptions {
  isSynthetic?: boolean;
  /** Committed together with the result. */
  alongside?: Change;
}

/**
 * Writes one run's part of a transcript. Messages pass the persistence hooks, then wait in memory
 * for the next commit, so that a turn makes few.
 */
export interface Journal {
  /** The transcript as it is, or is about to be, stored. */
  readonly stored: readonly AgentMessage[];
  /** How many of those are from before this run. */
  historyLength: number;
  /** `shownAs` stands in the chat's history for a user-side message that no person wrote. */
  record(
    message: Exclude<AgentMessage, ToolResultMessage>,
    options?: { shownAs?: string },
  ): Promise<void>;
  recordResult(result: ToolResultMessage, options?: ResultOptions): Promise<void>;
  /** Notes what a person is sent for the answer or the notice recorded last. */
  noteDelivery(text: string): void;
  /** Resolves once it is on disk that this tool call may have had its effect. */
  markStarted(call: { id: string; name: string }): Promise<void>;
  /** Hands over what is waiting, to be committed with something else. */
  take(): Change<void>;
  /** Commits what is waiting while the turn goes on. If that fails, so does every later commit. */
  flush(options?: WriteOptions): void;
  commit(): Promise<void>;
  /** Goes on in the transcript of a compaction, where `replacement` stands for `count` messages. */
  moveTo(session: Session, count: number, replacement: readonly AgentMessage[]): void;
}

export async function openJournal(
  deps: { store: Store; transcripts: Transcripts; hooks: HookRunner },
  active: ActiveRun,
  session: Session,
): Promise<Journal> {
  const { store, transcripts, hooks } = deps;
  const { runId, route } = active.run;
  let ctx = { ...runContext(active.run), sessionId: session.sessionId };
  const entries = await transcripts.read(session.sessionId, session.messageCount);
  const stored = entries.map(({ message }) => message);
  let nextSeq = (entries.at(-1)?.seq ?? 0) + 1;
  let waiting: NewEntry[] = [];
  const companions: Change[] = [];
  let startedCalls = active.recovered?.startedCalls ?? [];
  let savedCalls = startedCalls;
  let lostWrite: { error: unknown } | undefined;

  function stage(message: AgentMessage, shownAs?: string): void {
    stored.push(deepFreeze(message));
    const deliveredText = route && message.role === "assistant" ? "" : shownAs;
    waiting.push({ seq: nextSeq++, runId, message, deliveredText });
  }

  function take(): Change<void> {
    const taken = waiting;
    const changes = companions.splice(0);
    const progress = startedCalls === savedCalls ? undefined : { startedCalls };
    waiting = [];
    savedCalls = startedCalls;
    return async (tx) => {
      if (lostWrite) throw lostWrite.error;
      await transcripts.append(tx, session, taken);
      for (const change of changes) await change(tx);
      if (progress) await active.saveProgress(tx, progress);
    };
  }

  function commit(options?: WriteOptions): Promise<void> {
    const committed = store.write(take(), options);
    committed.catch((error: unknown) => (lostWrite ??= { error }));
    return committed;
  }

  const journal: Journal = {
    stored,
    // Not a getter, which V8 would keep among old objects, and the whole turn with it.
    historyLength: entries.findLastIndex((entry) => entry.runId !== runId) + 1,
    take,
    commit,
    moveTo(next, count, replacement) {
      session = next;
      ctx = { ...ctx, sessionId: next.sessionId };
      stored.splice(0, count, ...replacement);
      journal.historyLength -= count - replacement.length;
    },
    flush: (options) => void commit(options),
    async record(message, options) {
      const shaped = await shapeMessage(hooks, message, ctx);
      if (shaped) stage(shaped, options?.shownAs);
    },
    async recordResult(result, options) {
      stage(await shapeToolResult(hooks, result, ctx, options?.isSynthetic ?? false));
      if (options?.alongside) companions.push(options.alongside);
      startedCalls = startedCalls.filter(({ id }) => id !== result.toolCallId);
    },
    noteDelivery(text) {
      const last = waiting.at(-1);
      if (last?.message.role === "assistant" || last?.deliveredText) last.deliveredText = text;
    },
    markStarted(call) {
      startedCalls = [...startedCalls, call];
      return commit();
    },
  };
  return journal;
}
