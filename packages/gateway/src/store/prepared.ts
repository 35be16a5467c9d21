import type { Compilable, QueryResult } from "kysely";
import type { Database } from "./store.ts";

/** Stands for an argument among a compiled query's parameters. */
class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

function slotsFor<Args extends object>(args: Args): Args {
  return Object.fromEntries(Object.keys(args).map((name) => [name, new Slot(name)])) as Args;
}

export type Statement<Row> = (parameters: readonly unknown[]) => Promise<QueryResult<Row>>;

/** Runs SQL on a connection at once, past Kysely's executor and its dozen promises a query. */
export interface Shortcut {
  statement<Row>(sql: string): Statement<Row>;
  /** Set where an answer is a round trip away. A failure then surfaces as the change ends. */
  unawaited?(sql: string): Statement<never>;
}

export const shortcuts = new WeakMap<Database, Shortcut>();

type Arguments<Args> = Record<keyof Args, string | number | null>;
type Build<Args, Row> = (db: Database, args: Args) => Compilable<Row>;

function compiledOnce<Args extends Arguments<Args>, Row>(
  build: Build<Args, Row>,
  choose: (shortcut: Shortcut, sql: string) => Statement<Row>,
): (db: Database, args: Args) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<Database, { slots: readonly unknown[]; run: Statement<Row> }>();
  return (db, args) => {
    let ready = compiled.get(db);
    if (!ready) {
      const { sql, parameters } = build(db, slotsFor(args)).compile();
      compiled.set(db, (ready = { slots: parameters, run: choose(shortcuts.get(db)!, sql) }));
    }
    return ready.run(
      ready.slots.map((slot) => (slot instanceof Slot ? args[slot.name as keyof Args] : slot)),
    );
  };
}

/**
 * For the queries of every turn, which take Kysely longer to build than SQLite to run. `build` is
 * called once for each connection, with stand-ins: it may place its arguments, but not look at them.
 */
export function prepared<Args extends Arguments<Args>, Row>(build: Build<Args, Row>) {
  return compiledOnce(build, (shortcut, sql) => shortcut.statement<Row>(sql));
}

/** Like `prepared`, for a statement in a change that needs no answer, and so need not wait for one. */
export function preparedChange<Args extends Arguments<Args>>(
  build: Build<Args, unknown>,
): (db: Database, args: Args) => Promise<unknown> {
  return compiledOnce(
    build,
    (shortcut, sql) => shortcut.unawaited?.(sql) ?? shortcut.statement(sql),
  );
}
