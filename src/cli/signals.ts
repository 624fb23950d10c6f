const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** npm passes on a Ctrl+C that has already reached us once. One that comes later than this is a second press. */
const ECHO_MS = 1000;

/** Aborts at the first Ctrl+C, so that a command can finish tidily. A second ends the process at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  function stop(): void {
    controller.abort();
    setTimeout(() => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
    }, ECHO_MS).unref();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return controller.signal;
}
