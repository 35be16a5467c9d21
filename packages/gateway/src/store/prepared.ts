import type { Compilable, CompiledQuery, QueryResult } from "kysely";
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

/** Connections that can run SQL at once, past Kysely's executor and its dozen promises a query. */
export const shortcuts = new WeakMap<Database, <Row>(sql: string) => Statement<Row>>();

function statementOf<Row>(db: Database, query: CompiledQuery<Row>): Statement<Row> {
  const direct = shortcuts.get(db)?.<Row>(query.sql);
  return direct ?? ((parameters) => db.executeQuery({ ...query, parameters }));
}

/**
 * For the queries of every turn, which take Kysely longer to build than SQLite to run. `build` is
 * called once for each connection, with stand-ins: it may place its arguments, but not look at them.
 */
export function prepared<Args extends Record<keyof Args, string | number | null>, Row>(
  build: (db: Database, args: Args) => Compilable<Row>,
): (db: Database, args: Args) => Promise<QueryResult<Row>> {
  const compiled = new WeakMap<Database, { slots: readonly unknown[]; run: Statement<Row> }>();
  return (db, args) => {
    let ready = compiled.get(db);
    if (!ready) {
      const query = build(db, slotsFor(args)).compile();
      compiled.set(db, (ready = { slots: query.parameters, run: statementOf(db, query) }));
    }
    return ready.run(
      ready.slots.map((slot) => (slot instanceof Slot ? args[slot.name as keyof Args] : slot)),
    );
  };
}
