<!-- @component One line of the graph. It is a border on the graph's grid, so nothing needs measuring. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { wording } from '@/wording';
  import { DEPENDENCIES, isStraight, type Link } from './graph';

  interface Props {
    link: Link;
    /** Whether its label has room to lie flat. */
    roomy: boolean;
    onremove?: () => void;
  }

  const { link, roomy, onremove }: Props = $props();

  const meaning = $derived(wording.ties[link.tie].meaning(link.task, link.other));
  const shape = $derived(
    !DEPENDENCIES.includes(link.tie) ? 'constraint' : isStraight(link) ? 'straight' : 'around',
  );
</script>

<div
  class={[shape, link.tie, { roomy, rises: link.rises }]}
  title={meaning}
  style:grid-row="{link.top + 1} / {link.bottom + 1}"
  style:--lanes={link.lane + 1}
>
  <span class="unseen">{meaning}</span>
  {#if link.tie !== 'after' && shape !== 'around'}
    <span class="label" aria-hidden="true">{wording.ties[link.tie].short}</span>
  {/if}
  {#if onremove}
    <button type="button" aria-label={wording.plan.removeLink(meaning)} onclick={onremove}>
      <X size={10} strokeWidth={3} />
    </button>
  {/if}
</div>

<style>
  div {
    position: relative;
    border: 1.5px solid var(--stroke);
  }

  /* From low on the upper card to high on the lower, so that two links on one card do not meet. */
  .around,
  .constraint {
    margin-block: 28px calc(-1 * (var(--gap) + 23px));
  }

  .straight {
    grid-column: 2;
    align-self: end;
    width: 0;
    height: var(--gap);
    margin: 0 0 calc(-1 * var(--gap)) 20px;
    border-width: 0 0 0 1.5px;
  }

  .around {
    grid-column: 1;
    justify-self: end;
    width: calc(var(--lanes) * var(--left-lane) + 2px);
    border-right: 0;
    border-radius: 8px 0 0 8px;
  }

  .constraint {
    grid-column: 3;
    width: calc(var(--lanes) * var(--right-lane) - 2px);
    border-style: dashed;
    border-width: 1px 1px 1px 0;
    border-radius: 0 8px 8px 0;
  }

  .until {
    border-style: solid;
  }

  .other_agent {
    border-style: dotted;
  }

  .after_any {
    border-style: dashed;
  }

  /* The arrowhead. */
  .straight::after,
  .around::after {
    content: "";
    position: absolute;
    width: 7px;
    height: 7px;
    border: solid var(--stroke);
    border-width: 0 1.5px 1.5px 0;
  }

  .straight::after {
    bottom: 2px;
    left: -4px;
    rotate: 45deg;
  }

  .around::after {
    right: 1px;
    bottom: -4px;
    rotate: -45deg;
  }

  .around.rises::after {
    top: -4px;
  }

  .label {
    position: absolute;
    top: 50%;
    left: 100%;
    padding: 3px 0;
    background: var(--well);
    color: var(--muted);
    font-size: 0.65rem;
    line-height: 1.2;
    white-space: nowrap;
    writing-mode: vertical-rl;
    translate: -50% -50%;
  }

  .roomy.constraint {
    width: 20px;
  }

  .roomy .label {
    text-align: center;
    white-space: normal;
    writing-mode: horizontal-tb;
  }

  .straight .label {
    left: 9px;
    padding: 0;
    white-space: nowrap;
    writing-mode: horizontal-tb;
    translate: 0 -50%;
  }

  .straight:has(button) .label {
    left: 29px;
  }

  button {
    position: absolute;
    top: 50%;
    z-index: 1;
    display: grid;
    place-items: center;
    /* It looks smaller than it is to press. */
    width: 24px;
    height: 24px;
    border: 4px solid transparent;
    border-radius: 50%;
    background: var(--panel) padding-box;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    translate: -50% -50%;
  }

  .straight button {
    left: 16px;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--trouble);
    color: var(--trouble);
  }
</style>
