import type { Writable } from "node:stream";

/** Lets all that is written to a socket in this tick share one system call. */
export function gatherWrites(socket: Writable): void {
  if (socket.writableCorked) return;
  socket.cork();
  process.nextTick(() => socket.uncork());
}
