// Freezing a server, as a paused container or a suspended machine does.

/** Freezes the server for as long as `meanwhile` takes. */
export async function frozen(server, meanwhile) {
  process.kill(server.pid, 'SIGSTOP');
  try {
    return await meanwhile();
  } finally {
    process.kill(server.pid, 'SIGCONT');
  }
}
