import type { Rolldown } from 'vite';

/** By path, with `.` for either slash. A module goes to the first that takes it, with all that it imports. */
const SUBJECTS = {
  svelte: /node_modules.svelte\b(?!.src.reactivity)|oxc-project/,
  storage: /node_modules.(valibot|idb)\b|src.storage.device/,
  shell: /src.index\.html$|src.(core|ui|i18n.format)\b(?!.*(QrCode|podium|limit|link\.ts))/,
  '2048-board':
    /games.2048.(rules(?!.race|.rivals)|store|ui.(board|solo.ShareGame|coach.coach-link))/,
  '24-rules': /twenty-four.rules.(answer|arithmetic|solver|solo(?!.daily)|hands(?!.list))/,
  '24-table': /twenty-four.ui.(cards|hand)\b/,
  '24-daily': /twenty-four.rules.solo.daily|DayDot/,
  '24-solo': /Solo24/,
  'room-door': /room.ui.(guest.JoinScreen|layout)/,
  'room-rules': /room.rules.state|matches.rules.(class-info|match|player|standings|summary|top10)/,
  'room-seat': /room.(rules.guest|session.(guest|browser)|ui.(round|guest.joining|top10.Guest))/,
  'room-history': /matches.store|room.(session.past|ui.hashes)/,
  homework: /classes.(rules.homework.(attempt|notes|task-link)|store.own-level)/,
  classbook: /classes.(store.(classbook|hand-ins)|rules.pupils)/,
};

/** Left to itself, the bundler makes a file of every few modules, and each file costs a request. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = Object.entries(SUBJECTS).map(
  ([name, test]) => ({ name, test }),
);
