import {
  createGateway,
  type Gateway,
  type GatewayOptions,
  lockStateFolder,
  openMemoryStore,
  openStore,
} from "@openclaw/gateway";
import { BUNDLED } from "./bundled.ts";
import { hostFault } from "./faults.ts";
import { commandLog } from "./log.ts";
import { readConfig } from "./state.ts";

export type HostOptions = Omit<GatewayOptions, "store">;

/**
 * Lends a gateway on the state folder, which on SQLite is this process's alone meanwhile. `use` starts it,
 * and may stop it in its own way.
 */
export async function withGateway<T>(
  options: HostOptions,
  use: (gateway: Gateway) => Promise<T>,
): Promise<T> {
  const { stateDir } = options.config;
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(lockStateFolder(stateDir, options.config.store.url !== undefined));
  const store = cleanUp.adopt(await openStore(options.config), (opened) => opened.close());
  const bundled = [...BUNDLED, ...(options.bundled ?? [])];
  const gateway = createGateway({ ...options, store, bundled });
  cleanUp.defer(() => gateway.stop());
  return await Promise.race([hostFault(gateway), use(gateway)]);
}

/** Loads the plugins to look at them. Nothing is started, and a running gateway is not disturbed. */
export async function withLoadedPlugins<T>(
  use: (gateway: Gateway) => T | Promise<T>,
  // What is wrong with a plugin is the command's own output.
  onLog: (line: string) => void = () => {},
): Promise<T> {
  const config = await readConfig();
  const log = commandLog(config, onLog);
  const pluginRecords = await openStore(config);
  const store = await openMemoryStore();
  const gateway = createGateway({ config, log, store, pluginRecords, bundled: BUNDLED });
  try {
    const fault = hostFault(gateway);
    return await Promise.race([
      fault,
      gateway.plugins.load({ tolerant: true }).then(() => use(gateway)),
    ]);
  } finally {
    await gateway.stop();
    await pluginRecords.close();
  }
}
