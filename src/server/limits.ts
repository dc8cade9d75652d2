/** Sized so that several classes behind one school address never meet them. */
export const LIMITS = {
  sockets: 10_000,
  socketsPerAddress: 1_000,
  roomsPerAddress: 300,
  /** Different unknown codes from one address. Asking for the same code again is free. */
  guesses: 400,
  guessWindowMs: 10 * 60_000,
  /** How long a dropped host's code is kept for it. */
  keepCodeMs: 10 * 60_000,
  signalBytes: 16_000,
  guestRelayBytes: 16_000,
  hostRelayBytes: 256_000,
  /** Messages from one socket. */
  guestRate: { perSecond: 50, burst: 200 },
  hostRate: { perSecond: 2_000, burst: 6_000 },
  /** Bytes waiting for a reader that has stopped reading. */
  backlogBytes: 4_000_000,
  /** Beats that a socket may leave unanswered. */
  missedBeats: 5,
};

export type Limits = typeof LIMITS;
