/** What screens and the shell tell each other. */
class Shell {
  hash = $state(location.hash);
  /** The route of the room that this tab is in, which carries on behind other screens. */
  roomHash = $state<string | null>(null);
  notSaving = $state(false);
  /** Short news, shown along the top edge, where it takes no tap. */
  flash = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string, ms = 3_500): void {
    this.flash = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.flash = ''), ms);
  }
}

export const shell = new Shell();
