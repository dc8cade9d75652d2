export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A queue: each piece of work starts once the one before it has ended, well or badly. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const working = last.then(work, work);
    last = working;
    return working;
  };
}
