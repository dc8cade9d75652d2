const PRIVATE_V4 =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;
const PRIVATE_V6 = /^\[(::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
/** A name with no dot, or with an ending that the internet doesn't have. */
const PRIVATE_NAME =
  /^[^.[]+$|\.(local|localhost|localdomain|lan|internal|intranet|corp|home|home\.arpa)$/;

/** Whether a URL's `hostname` can be reached only from one network. */
export function isPrivateHost(hostname: string): boolean {
  return [PRIVATE_V4, PRIVATE_V6, PRIVATE_NAME].some((pattern) =>
    pattern.test(hostname.replace(/\.$/, '')),
  );
}
