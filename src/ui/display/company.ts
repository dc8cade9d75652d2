import { getContext, setContext } from 'svelte';
import { colourOf, initialOf, teamColour } from '../../core/players/avatar.ts';

const FACES = Symbol('faces');

export interface Face {
  colour: string;
  initial: string;
}
type FaceOf = (name: string) => Face;

function faceAmong(name: string, names?: readonly string[]): Face {
  return { colour: colourOf(name, names), initial: initialOf(name) };
}

/** Names those who play together, in the order that they came, so that their colours differ. A team's face is its number. */
export function setCompany(
  names: () => readonly string[],
  teams = (): readonly string[] => [],
): void {
  setContext<FaceOf>(FACES, (name) => {
    const team = teams().indexOf(name);
    return team < 0
      ? faceAmong(name, names())
      : { colour: teamColour(team), initial: `${team + 1}` };
  });
}

export function useFaces(): FaceOf {
  return getContext<FaceOf | undefined>(FACES) ?? faceAmong;
}
