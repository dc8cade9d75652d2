/** What screens and the shell tell each other. */
class Shell {
  hash = $state(location.hash);
  /** The hash of the screen that is showing, which lags while the next one loads. */
  shownHash = $state(location.hash);
  /** The address at which other devices reach the app, where this one knows it as localhost. */
  findLanUrl: (chosen?: string) => Promise<string | undefined> = async () => undefined;
  /** Fetches the latest version, and opens this screen again in it. */
  updateApp: () => Promise<void> = async () => undefined;
  /** Which of several such addresses the host has picked. */
  chosenLanUrl = $state<string>();
  /** The route of the room that this tab is in, which carries on behind other screens. */
  roomHash = $state<string | null>(null);
  /** Why nothing is being saved. */
  storageTrouble = $state<'failing' | 'busy' | 'outdated' | 'cramped' | null>(null);
  /** The first screen is up, with its words. */
  hasStarted = false;
  /** Short news, shown in a toast. */
  flash = $state('');
  /** The open dialogs, the topmost last. */
  dialogs = $state.raw<readonly HTMLDialogElement[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #networkUsers = new Set<string>();

  /** While a join or a round needs the network, nothing is fetched for offline use. */
  get isNetworkFree(): boolean {
    return this.#networkUsers.size === 0;
  }

  needNetwork(user: string, isNeeded: boolean): void {
    if (isNeeded) this.#networkUsers.add(user);
    else this.#networkUsers.delete(user);
  }

  /** Puts what a screen shows into its address, so that Back and a reload keep it. */
  replaceHash(hash: string): void {
    if (this.hash !== this.shownHash || hash === this.hash) return;
    history.replaceState(null, '', hash);
    this.hash = this.shownHash = location.hash;
  }

  say(text: string, ms = 3_500): void {
    this.flash = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.flash = ''), ms);
  }
}

export const shell = new Shell();
