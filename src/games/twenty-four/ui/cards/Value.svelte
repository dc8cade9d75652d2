<script lang="ts" module>
  import { fractionText, type Fraction } from '../../rules/arithmetic/fraction.ts';

  /** About how many digits wide it is drawn. */
  export function widthOf(value: Fraction): number {
    const [first = '', bottom] = fractionText(value).split('/');
    return bottom ? Math.max(2, 0.7 * first.length, 0.7 * bottom.length) : first.length;
  }
</script>

<script lang="ts">
  const { value }: { value: Fraction } = $props();
</script>

{#if !fractionText(value).includes('/')}{fractionText(value)}{:else}<span class="value">
    {value.top < 0 ? '−' : ''}<span class="fraction">
      <span>{Math.abs(value.top)}</span><span class="unseen">/</span><span class="bottom">
        {value.bottom}
      </span>
    </span>
  </span>{/if}

<style>
  .value {
    display: inline-flex;
    align-items: center;
    vertical-align: middle;
  }
  .fraction {
    position: relative;
    display: inline-grid;
    font-size: 0.68em;
    line-height: 1.1;
    text-align: center;
  }
  .bottom {
    padding-inline: 0.15em;
    border-top: max(1.5px, 0.07em) solid;
  }
</style>
