<script lang="ts">
  import { parseName, type NameProblem } from '../core/players/names.ts';
  import { nameProblemText } from './name-problem.ts';

  let { label, text = $bindable() }: { label: string; text: string } = $props();

  let box = $state<HTMLInputElement>();
  let refused = $state.raw<{ text: string; problem: NameProblem }>();
  const problem = $derived(refused?.text === text ? refused.problem : undefined);

  export function focus(): void {
    box?.focus();
  }

  /** The name, or else it shows what is wrong. */
  export function take(): string | undefined {
    const parsed = parseName(text);
    if ('name' in parsed) return parsed.name;
    refused = { text, ...parsed };
    return void focus();
  }
</script>

<label class="field">
  {label}
  <input
    bind:this={box}
    bind:value={text}
    aria-invalid={!!problem}
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
  />
</label>
{#if problem}<p class="problem" role="alert">
    {nameProblemText(problem)}
  </p>{/if}
