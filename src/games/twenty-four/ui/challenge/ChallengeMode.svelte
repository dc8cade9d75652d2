<script lang="ts">
  import { untrack } from 'svelte';
  import { codedChallenge } from '../../rules/challenge/challenge.ts';
  import { parseCode } from '../../rules/challenge/code.ts';
  import { parseChallengeLink } from '../../rules/challenge/link.ts';
  import { t } from '../../words/learn/index.ts';
  import Refusal from '../solo/Refusal.svelte';
  import SoloFrame from '../solo/SoloFrame.svelte';
  import ChallengeRun from './ChallengeRun.svelte';
  import NewChallenge from './NewChallenge.svelte';

  /** No link's payload is as short as this. */
  const LONGEST_CODE = 9;

  const { path }: { path: string[] } = $props();

  const [named, then] = untrack(() => path);
  const opened = named === undefined ? undefined : open(named);

  function open(
    text: string,
  ): ReturnType<typeof parseChallengeLink> | { problem: 'length' | 'mistyped' } {
    if (text.length > LONGEST_CODE) return parseChallengeLink(text);
    const coded = parseCode(text);
    return 'problem' in coded ? coded : { fresh: codedChallenge(coded), goes: [] };
  }
</script>

{#if !opened}
  <SoloFrame mode="challenge" felt={false}><NewChallenge /></SoloFrame>
{:else if 'problem' in opened}
  <SoloFrame mode="challenge">
    <Refusal
      text={t.challenge.problems[opened.problem]}
      hash="#/24/challenge"
      label={t.solo.modes.challenge}
    />
  </SoloFrame>
{:else}
  <ChallengeRun {...opened} startsAtOnce={then === 'start'} />
{/if}
