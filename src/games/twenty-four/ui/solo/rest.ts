import * as judging from '../../rules/solo/judging.ts';
import { nextPractice } from '../../rules/solo/practice-deal.ts';
import Ways from '../cards/Ways.svelte';
import Win from '../cards/Win.svelte';
import { checkDraft, handStatus } from '../hand/messages.ts';
import AfterHand from './AfterHand.svelte';
import { noteForDrill, readDrills } from './drills.ts';
import { Help } from './help.svelte.ts';
import ModeMenu from './ModeMenu.svelte';
import PracticeOptions from './modes/PracticeOptions.svelte';
import Statistics from './Statistics.svelte';

/** What attaches to a hand once it is on the screen: all that takes the judge or the solver, and the menus. */
export default {
  judging,
  checkDraft,
  handStatus,
  nextPractice,
  noteForDrill,
  readDrills,
  Help,
  AfterHand,
  ModeMenu,
  PracticeOptions,
  Statistics,
  Ways,
  Win,
};
