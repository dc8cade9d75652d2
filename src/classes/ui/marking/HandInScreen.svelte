<script lang="ts">
  import { untrack } from 'svelte';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import { dateTimeText } from '../../../i18n/format.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import ShareButton from '../../../ui/controls/ShareButton.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { useLinkUpgrade } from '../../routes.ts';
  import { solvedCount } from '../../rules/homework/assignment.ts';
  import type { OwnAttempt } from '../../rules/homework/attempt.ts';
  import { handInHash } from '../../rules/homework/hand-in-link.ts';
  import { homeworkHash } from '../../rules/homework/task-link.ts';
  import { noteStanding, readAttempts } from '../../store/attempts.ts';
  import { classbookOf } from '../../store/classbook.ts';
  import { receive, type HandInResult } from '../../store/hand-ins.ts';
  import { t } from '../../words/homework/index.ts';
  import { pickTurn } from '../homework/kept-turn.ts';
  import Refused from '../homework/Refused.svelte';
  import { dotted } from '../homework/task-text.ts';

  const { path }: { path: string[] } = $props();

  const storage = useStorage();
  const book = classbookOf(useRooms().history);
  const upgrade = useLinkUpgrade();
  const payload = untrack(() => path[0] ?? '');

  /** On the pupil's own device, it gives the way back to their homework. */
  async function open(): Promise<HandInResult | OwnAttempt | undefined> {
    const [result] = await receive(book, await upgrade([payload]), Date.now());
    if (!result || !('problem' in result) || result.problem !== 'unknown') return result;
    const { handIn } = result;
    const [own] = handIn ? await readAttempts(storage, handIn.homework + handIn.attempt) : [];
    return own ?? result;
  }
  const opening = open();
</script>

<Screen title={t.marking.handIn}>
  {#await opening}
    <Wait text={t.common.loading} />
  {:then found}
    {#if found && 'player' in found}
      <Refused text={t.marking.yours}>
        <ShareButton
          primary
          label={t.homework.send}
          hash={handInHash(payload)}
          onshare={() => noteStanding(storage, found, 'sent')}
        />
        <a
          class="button"
          href={homeworkHash(found.attempt.link)}
          onclick={() => pickTurn(found.id)}
        >
          {t.marking.backToHomework}
        </a>
      </Refused>
    {:else if found && 'problem' in found}
      <Refused
        text={t.marking.problems[found.problem]}
        offersUpdate={found.problem === 'later-release'}
      >
        <p class="note">{t.marking.unchanged}</p>
        {#if found.problem === 'unknown'}<p class="note">{t.marking.elsewhere}</p>{/if}
      </Refused>
    {:else if found}
      {const { marked } = found}
      <div class="stack sheet">
        <div class="felt stack centre">
          <p role="status"><b><Icon name="correct" /> {t.marking.outcomes[found.outcome]}</b></p>
          <h2 translate="no">{found.name}</h2>
          <p class="score">{game.daily.score(solvedCount(marked), marked.solvedMs.length)}</p>
          <p>
            {dotted(
              t.marking.finished(dateTimeText(marked.at)),
              marked.isLate && t.marking.late,
              found.isStranger && t.marking.stranger,
            )}
          </p>
        </div>
        <a class="button primary big" href={classHash(found.classId)}>
          <span><Named say={t.marking.openClass} name={found.className} /></span>
        </a>
      </div>
    {/if}
  {/await}
</Screen>

<style>
  .sheet {
    width: min(100%, 28em);
    margin-inline: auto;
  }
  .felt {
    padding: 1.4em 1em;
    border-radius: 1.5em;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.6em;
  }
  .score {
    font-size: 2.6em;
    font-weight: 900;
    line-height: 1;
  }
</style>
