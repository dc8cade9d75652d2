<script lang="ts">
  import { codeText } from '../../../core/codes.ts';
  import { parseValue } from '../../../core/schema.ts';
  import { manifestOf } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/room/index.ts';
  import { loaded } from '../../../net/parts.ts';
  import CardFan from '../../../ui/display/CardFan.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import { measure } from '../../../ui/layout/measure.ts';
  import type { Invitation } from '../../rules/protocol/invitation.ts';

  interface Props {
    code?: string;
    invitation: Invitation | null;
    /** The game comes after the form, and its name with it. */
    hasGame: boolean;
  }
  const { code, invitation, hasGame }: Props = $props();

  /** Only the host's own answer has settings. */
  function gameText({ game, live }: Invitation): string {
    const { rules, screens } = manifestOf(game);
    const settings = live && parseValue(loaded(rules).schemas.settings, live.settings);
    return settings ? loaded(screens).summary(settings) : loaded(screens).title();
  }
</script>

<!-- It takes the space that the form leaves, so what it learns later moves no control. -->
<div class="frame" {@attach measure}>
  <div class="welcome">
    <div class="art"><CardFan values={[2, 4]} /></div>
    <div class="words" aria-live="polite">
      <h2>
        {#if invitation?.host}<Named say={t.room.joinHost} name={invitation.host} />
        {:else}{code ? t.room.invited : t.room.askForCode}{/if}
      </h2>
      <p>{invitation && hasGame ? gameText(invitation) : code ? '' : t.room.whereCodeIs}</p>
      <p>
        {#if invitation?.live?.connected}{t.room.here(invitation.live.connected)} ·{/if}
        {#if code}<b translate="no">{codeText(code)}</b>{/if}
      </p>
    </div>
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
  }
  .welcome {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    overflow: hidden;
    font-size: clamp(12px, min(11 * var(--cqh), 5.4 * var(--cqw)), 1.25em);
    text-align: center;
  }
  /* The cards give way to the words. */
  .art {
    padding-bottom: 0.3em;
    font-size: clamp(0px, (100 * var(--cqh) - 8em) / 4, 2.6em);
  }
  h2 {
    margin-bottom: 0.15em;
    font-size: 1.7em;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  p {
    min-height: 1.4em;
    color: var(--soft);
    font-size: 0.95em;
  }
</style>
