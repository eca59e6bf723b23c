<!-- @component The roles that one party holds toward another now. A click changes them. -->
<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { allowed } from '@/features/allowed.svelte';
  import RoleIcon from '@/features/cast/RoleIcon.svelte';
  import Popover from '@/ui/Popover.svelte';
  import { titled, wording } from '@/wording';
  import type { Pair } from './pairs.svelte';
  import RoleMenu from './RoleMenu.svelte';

  const { pair, shows = 'both' }: { pair: Pair; shows?: 'words' | 'signs' | 'both' } = $props();

  const words = wording.relations;
  const { who, toward, roles, change } = $derived(pair);
</script>

<div class={[shows, { opposing: roles.includes('opposing'), none: roles.length === 0, own: who === toward }]}>
  <Popover
    disabled={!allowed.unlocks('relations', who, toward)}
    title={shows === 'signs' ? roles.map(titled).join(', ') : undefined}
    aria-label={words.cell(who, toward, roles, change?.rule)}
  >
    {#snippet face()}
      {#each roles as role (role)}
        <span class="role"><RoleIcon {role} /><span>{titled(role)}</span></span>
      {:else}
        <span class="role"><RoleIcon /><span>{words.none}</span></span>
      {/each}
      {#if change}
        <span class="changed"><Zap size={10} fill="currentColor" /></span>
      {/if}
    {/snippet}
    {#snippet panel(close)}
      <RoleMenu {pair} {close} />
    {/snippet}
  </Popover>
</div>

<style>
  div > :global(button) {
    position: relative;
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 34px;
    padding: 2px;
    border: 1px solid transparent;
    border-radius: var(--radius-control);
    background: var(--crew-wash);
    color: var(--crew);
    font-size: var(--text-small);
    font-weight: 620;
    transition: background 0.25s;
  }

  .own > :global(button) {
    background: var(--well);
    color: var(--muted);
  }

  .none > :global(button) {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }

  .opposing > :global(button) {
    background: var(--slate);
    color: var(--on-slate);
  }

  div > :global(button:enabled:hover),
  div:has(> :global(:popover-open)) > :global(button) {
    box-shadow: 0 0 0 2px var(--crew);
  }

  /* One that a lesson locks is only to be read. */
  div > :global(button:disabled) {
    background: none;
    opacity: 1;
  }

  .opposing > :global(button:disabled) {
    color: var(--ink);
  }

  .role {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: safe center;
    overflow: hidden;
    white-space: nowrap;
  }

  .changed {
    position: absolute;
    top: -3px;
    right: -3px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--treasure);
    color: var(--night);
  }

  .words > :global(button) {
    font-size: var(--text-tiny);
  }

  @container cell (width < 88px) {
    .both .role :global(svg) {
      display: none;
    }
  }

  .words .role :global(svg),
  .signs .role span {
    display: none;
  }
</style>
