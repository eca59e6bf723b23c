<!-- @component What can be done to the character that was clicked. -->
<script lang="ts">
  import { game } from '@/engine/game.svelte';
  import { allowed } from '@/features/allowed.svelte';
  import { inquiry } from '@/features/inquiry.svelte';
  import { selection } from '@/features/selection.svelte';
  import { wording } from '@/wording';
  import { itemFor } from '../faults/choices';
  import Menu from './Menu.svelte';
  import type { MenuItem, Placing } from './menu';

  const { agent, ...placing }: { agent: string } & Placing = $props();

  const items = $derived.by(() => {
    const { menu } = wording.stage;
    const { player, subordinates } = game.status;
    const kind = game.scenario.game;
    const down = game.stunned.some((id) => game.cast.agents[id]?.name === agent);
    const faults = game.faultsFor(agent).map(itemFor);
    const [mayHarm, mayPlay] = [allowed.shows('faults'), allowed.shows('play')];
    const all: [offered: boolean, MenuItem][] = [
      [mayHarm && !down, { label: menu.stun[kind], command: { stun: agent } }],
      [mayHarm && down, { label: menu.revive, command: { revive: agent } }],
      [mayHarm && faults.length > 0, { label: menu.faults, items: faults }],
      [
        !down && player !== null && player !== agent,
        { label: menu.approach[kind], command: { approach: agent } },
      ],
      [
        !down && subordinates.length > 0 && !subordinates.includes(agent),
        { label: (player === agent ? menu.callBack : menu.send)(subordinates), command: { order: agent } },
      ],
      [mayPlay && player !== agent && !game.desk, { label: menu.takeOver, command: { take_over: agent } }],
      [mayPlay && player === agent, { label: menu.letGo, command: { take_over: null } }],
      [allowed.shows('agent'), { label: wording.why.menu, action: showMind }],
    ];
    return all.filter(([offered]) => offered).map(([, item]) => item);
  });
  function showMind() {
    inquiry.drop();
    Object.assign(selection, { tab: 'agent', editor: undefined });
  }
</script>

{#if items.length > 0}
  <Menu title={agent} {items} {...placing} />
{/if}
