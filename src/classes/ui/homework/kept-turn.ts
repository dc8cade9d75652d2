// The attempt on screen is kept with the page's place in the browser's history. So a reload goes on
// with it, and whoever opens the link next is asked who they are.

let picked: string | undefined;

/** For a link on Home, which has said whose homework it leads to. */
export function pickTurn(attempt: string): void {
  picked = attempt;
}

export function keepTurn(attempt: string | undefined): void {
  history.replaceState({ attempt }, '');
}

export function takeTurn(): string | undefined {
  if (picked) keepTurn(picked);
  picked = undefined;
  return (history.state as { attempt?: string } | null)?.attempt;
}
