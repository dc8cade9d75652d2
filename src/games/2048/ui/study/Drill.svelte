<script lang="ts">
  import { reportFailure } from '../../../../core/failures.ts';
  import { nextStamp } from '../../../../core/record.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { puzzleKey, puzzlesLeft, type Puzzle, type Try } from '../../rules/drill.ts';
  import { savedGames } from '../../store/records.ts';
  import { tries } from '../../store/study.ts';
  import { t } from '../../words/index.ts';
  import { CoachLink } from '../coach/coach-link.ts';
  import Unreachable from '../coach/Unreachable.svelte';
  import { verdictsOn } from '../coach/verdicts.ts';
  import Working from '../coach/Working.svelte';
  import FindTheMove from './FindTheMove.svelte';

  const { records } = useOwnStorage();
  const coach = new CoachLink();
  let share = $state(0);
  let all = $state.raw<Puzzle[] | 'failed'>();
  let tried = new Map<string, Try>();
  let left = $state.raw<Puzzle[]>([]);

  async function load(): Promise<void> {
    all = undefined;
    try {
      const games = [...(await records.readAll(savedGames))];
      const verdicts = await verdictsOn(games, { records, coach }, (done) => (share = done));
      tried = await records.readAll(tries);
      all = verdicts.flatMap(({ mistakes, game: { rules } }) =>
        mistakes.map((each) => ({ ...each, rules })),
      );
      left = puzzlesLeft(all, tried);
    } catch (error) {
      reportFailure('reviewing games', error);
      all = 'failed';
    }
  }
  void load();

  function note(puzzle: Puzzle, isFound: boolean): void {
    const key = puzzleKey(puzzle);
    const own = { savedAt: nextStamp(tried.get(key), Date.now()), isFound };
    tried = new Map([...tried, [key, own]]);
    void records.save(tries, key, own);
  }
</script>

<Screen title={t.coach.drill} back="#/2048">
  {#if all === 'failed'}
    <Unreachable onretry={load} />
  {:else if !all}
    <section class="panel"><Working text={t.coach.reviewing} {share} /></section>
  {:else if left[0]}
    {const puzzle = $derived(left[0])}
    {#key left}
      <FindTheMove
        {coach}
        {puzzle}
        count={left.length}
        ontry={(isFound) => note(puzzle, isFound)}
        onnext={() => (left = puzzlesLeft(left, tried))}
      />
    {/key}
  {:else}
    <p class="panel centre" role="status">
      {all.length > 0 ? t.coach.allFound : t.coach.noPuzzles}
    </p>
    <a class="button primary big" href="#/2048">{t.coach.backToGame}</a>
  {/if}
</Screen>
