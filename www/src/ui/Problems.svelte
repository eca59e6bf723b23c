<!-- @component Why something was refused, with the place of each problem. -->
<script lang="ts" generics="Place extends { line: number; column: number }">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { words } from './words';

  interface Problem {
    message: string;
    key: string | null;
    at: Place | null;
  }

  interface Props {
    problems: Problem[];
    /** Whether to say where each is. Beside the control that caused it, that needs no saying. */
    placed?: boolean;
    /** Makes each place a button. */
    onplace?: (at: Place) => void;
  }

  const { problems, placed = false, onplace }: Props = $props();

  function reveal(alert: HTMLElement) {
    alert.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if problems.length > 0}
  <div role="alert" {@attach onplace ? undefined : reveal}>
    <CircleAlert size={16} />
    <ul>
      {#each problems as { message, at, key }}
        <li>
          {#if at && onplace}
            <button type="button" onclick={() => onplace(at)}>{words.place(at.line, at.column)}:</button>
          {:else if placed && (at || key)}
            <b>{at ? words.place(at.line, at.column) : key}:</b>
          {/if}
          {message}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) 10px;
    border-radius: var(--radius-control);
    background: var(--trouble-wash);
    color: var(--trouble);
    font-size: var(--text-small);
  }

  button {
    font-weight: 650;
    text-decoration: underline;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    max-height: 9rem;
    overflow-y: auto;
    color: var(--ink);
  }
</style>
