import type { Config } from "../config/index.ts";
import { GatewayError } from "../errors.ts";
import type { CopyProgress } from "./postgres/copy.ts";
import { withoutSecrets } from "./postgres/url.ts";
import type { Store } from "./store.ts";

type Location = Pick<Config, "stateDir" | "store">;

/** Opens the store that the config names. */
export async function openStore({ stateDir, store: { url } }: Location): Promise<Store> {
  if (url === undefined) return (await import("./sqlite.ts")).openSqliteStore(stateDir);
  return (await import("./postgres/postgres.ts")).openPostgresStore(url);
}

/** Where the store is, in words that are safe to show. */
export function describeStore({ stateDir, store: { url } }: Location): string {
  return url === undefined ? stateDir : withoutSecrets(url);
}

/** Copies the state folder's SQLite store into the database that the config names. */
export async function moveStore(
  config: Location,
  onProgress: (progress: CopyProgress) => void,
): Promise<Record<string, number>> {
  if (config.store.url === undefined)
    throw new GatewayError(
      "CONFIG_INVALID",
      "Set store.url to the PostgreSQL database to move to.",
    );
  const { copyToPostgres } = await import("./postgres/copy.ts");
  const target = await openStore(config);
  return copyToPostgres(config.stateDir, target, onProgress).finally(() => target.close());
}
