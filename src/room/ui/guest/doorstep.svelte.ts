import type { Invitation } from '../../rules/protocol/invitation.ts';
import type { Joining, Obstacle } from './joining.svelte.ts';

/** What is known of a room without joining it. Make it while a component starts. */
export class Doorstep {
  /** What the host says now, which beats what a link said when it was made. */
  heard = $state.raw<{ code: string; invitation: Invitation }>();
  /** The code of a room that has not answered a knock. */
  unanswered = $state<string>();
  #found = $state.raw<{ code: string; status: Obstacle | 'open' | undefined }>();
  /** The code of an open room that gives no answer, and so may have closed since it was looked up. */
  readonly #silent = $derived(
    this.#found?.status === 'open' && this.#found.code === this.unanswered && this.unanswered,
  );
  readonly #joining: () => Joining | undefined;

  constructor(joining: () => Joining | undefined) {
    this.#joining = joining;
    $effect(() => {
      if (this.#silent) void this.lookUp(this.#silent);
    });
  }

  obstacleAt(code: string | undefined): { reason: Obstacle } | undefined {
    const status = this.#found?.code === code ? this.#found?.status : undefined;
    return status && status !== 'open' ? { reason: status } : undefined;
  }

  async lookUp(code: string): Promise<void> {
    this.#found = { code, status: await this.#joining()?.status(code) };
  }

  /** Gives what cuts it short. */
  knock(code: string): () => void {
    const leaving = new AbortController();
    void this.#joining()
      ?.invitation(code, leaving.signal)
      .then((invitation) => {
        if (leaving.signal.aborted) return;
        if (invitation) this.heard = { code, invitation };
        else this.unanswered = code;
      });
    return () => leaving.abort();
  }

  /** A locked room can be unlocked or closed while its refusal is on the screen. Gives what ends the wait. */
  waitUntilUnlocked(code: string): () => void {
    const [joining, leaving] = [this.#joining(), new AbortController()];
    void joining?.untilUnlocked(code, leaving.signal).then((status) => {
      if (leaving.signal.aborted) return;
      this.#found = { code, status };
      joining.forgetRefusal();
    });
    return () => leaving.abort();
  }
}
