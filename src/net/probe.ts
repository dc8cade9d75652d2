/** Whether this device still has a network: sockets can take many seconds to notice. */
export async function isOnline(): Promise<boolean> {
  try {
    await fetch(new URL('config.json', document.baseURI), {
      cache: 'no-store',
      signal: AbortSignal.timeout(2_000),
    });
    return true;
  } catch {
    return false;
  }
}
