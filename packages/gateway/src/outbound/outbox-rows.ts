import type { Selectable } from "kysely";
import { prepared } from "../store/prepared.ts";
import type { Database, Tables } from "../store/store.ts";
import type { OutboxState } from "./message.ts";

type Row = Selectable<Tables["outbox"]>;
type Columns<Names extends keyof Row> = Pick<Row, "id" | Names>;

export const UNDER_WAY: OutboxState[] = ["waiting", "sending"];

/** It changes no row for a message that is already there. */
export const insertMessage = prepared(
  (db, row: Columns<"session_key" | "message" | "created_at">) =>
    db
      .insertInto("outbox")
      .values({ ...row, state: "waiting" })
      .onConflict((conflict) => conflict.doNothing()),
);

export const selectUnderWay = prepared((db, { id }: Columns<never>) =>
  db
    .selectFrom("outbox")
    .select(["message", "state", "parts_sent", "failures", "created_at"])
    .where("id", "=", id)
    .where("state", "in", UNDER_WAY),
);

/** Each of these changes no row for a message that was discarded meanwhile. */
const updateUnderWay = <Names extends keyof Row>() =>
  prepared((db: Database, { id, ...values }: Columns<Names>) =>
    db.updateTable("outbox").set(values).where("id", "=", id).where("state", "in", UNDER_WAY),
  );

export const saveState = updateUnderWay<"state">();
export const saveProgress = updateUnderWay<"state" | "parts_sent" | "failures">();
export const saveFailure = updateUnderWay<"state" | "failures" | "error">();
export const saveOutcome = updateUnderWay<"state" | "error" | "message_id">();
