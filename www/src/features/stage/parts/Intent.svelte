<!-- @component What a teammate of the person means to do, as a sign and a word. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Flag from '@lucide/svelte/icons/flag';
  import Footprints from '@lucide/svelte/icons/footprints';
  import House from '@lucide/svelte/icons/house';
  import Shield from '@lucide/svelte/icons/shield';
  import Users from '@lucide/svelte/icons/users';
  import { matchPlayer } from '@/features/cast/lookup.svelte';

  const { doing }: { doing: string } = $props();

  const SIGNS: Record<string, typeof Flag> = {
    capture: Flag,
    defend: House,
    protect: Shield,
    'back-up': Users,
    intercept: Crosshair,
    attack: Crosshair,
  };
  const Sign = $derived(SIGNS[doing] ?? Footprints);
</script>

<span role="img" aria-label={doing} style:--team={matchPlayer()?.colour}>
  <Sign size={12} strokeWidth={2.6} /><bdi>{doing}</bdi>
</span>

<style>
  span {
    display: flex;
    gap: 3px;
    align-items: center;
    height: 18px;
    padding-inline: 5px;
    border-radius: 99px;
    background: light-dark(var(--panel), var(--night));
    box-shadow: 0 0 0 1px light-dark(var(--line), transparent);
    color: light-dark(oklch(from var(--team) min(l, 0.5) c h), oklch(from var(--team) max(l, 0.78) c h));
    font-size: 0.68rem;
    font-weight: 600;
  }

  @container stage (width < 560px) {
    bdi {
      display: none;
    }
  }
</style>
