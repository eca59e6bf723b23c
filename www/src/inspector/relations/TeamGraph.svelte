<!-- @component The matrix as a picture: an arrow for each team that holds a role toward another. -->
<script lang="ts">
  import TeamBadge from '../../stage/TeamBadge.svelte';
  import { game } from '../../state/game.svelte';
  import { wording } from '../../wording';
  import { teamsInOrder } from './teams.svelte';

  const SIZE = 152;
  const BADGE = 24;
  /** Pixels between a badge's centre and an arrow's end, and by which an arrow keeps to its side. */
  const CLEARANCE = 17;
  const ASIDE = 3.5;

  const id = $props.id();
  // Around a ring, as on the stage. A lone team that plays for no points stands in the middle.
  const teams = $derived.by(() => {
    const all = teamsInOrder();
    const hasMiddle = all.length > 3 && all.filter((team) => !team.scores).length === 1;
    const onRing = all.length - Number(hasMiddle);
    return all.map((team, index) => {
      const angle = ((onRing === 2 ? 0.5 : 0.75) - index / onRing) * 2 * Math.PI;
      const radius = index < onRing ? (SIZE - BADGE) / 2 : 0;
      return { ...team, x: SIZE / 2 + radius * Math.cos(angle), y: SIZE / 2 + radius * Math.sin(angle) };
    });
  });
  const top = $derived(Math.min(...teams.map((team) => team.y)) - BADGE / 2);
  const height = $derived(Math.max(...teams.map((team) => team.y)) + BADGE / 2 - top);

  const arrows = $derived(
    teams.flatMap((from) =>
      teams.flatMap((to) => {
        const held = game.matrix[from.id]?.[to.id] ?? [];
        if (from === to || held.length === 0) return [];
        const kind: keyof typeof wording.relations.arrows =
          (['opposing', 'teammate'] as const).find((role) => held.includes(role)) ?? 'other';
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const transform = `translate(${from.x} ${from.y - top}) rotate(${degrees})`;
        return { kind, transform, length: Math.hypot(to.x - from.x, to.y - from.y) };
      }),
    ),
  );
  const kinds = $derived(new Set(arrows.map((arrow) => arrow.kind)));
</script>

<figure aria-labelledby={id}>
  <div class="picture" aria-hidden="true">
    <svg width={SIZE} {height} aria-hidden="true">
      {#each arrows as { kind, transform, length }}
        <g class={kind} {transform}>
          <path class="shaft" d="M{CLEARANCE} {ASIDE}H{length - CLEARANCE - 4}" />
          <path d="M{length - CLEARANCE} {ASIDE}l-6 -2.6v5.2z" />
        </g>
      {/each}
    </svg>
    {#each teams as { name, x, y } (name)}
      <span style:left="{x}px" style:top="{y - top}px"><TeamBadge team={name} size={BADGE} /></span>
    {/each}
  </div>
  <figcaption {id}>
    {#each kinds as kind (kind)}
      <p>
        <svg class={kind} width="24" height="8" aria-hidden="true">
          <path class="shaft" d="M0 4h20" />
          <path d="M24 4l-6 -2.6v5.2z" />
        </svg>
        {wording.relations.arrows[kind]}
      </p>
    {/each}
    <p class="hint">{wording.relations.directed}</p>
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    margin: 0;
    padding: 10px var(--space-3);
    border-radius: var(--radius-panel);
    background: var(--well);
  }

  .picture {
    position: relative;
    display: flex;
    flex: none;
  }

  .picture span {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }

  svg {
    overflow: visible;
  }

  path {
    fill: currentColor;
  }

  .shaft {
    stroke: currentColor;
    stroke-width: 1.4;
  }

  .teammate {
    color: var(--crew);
    stroke-dasharray: 6 2;
  }

  .other {
    color: var(--stroke);
    stroke-dasharray: 1.5 3;
  }

  figcaption {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-small);
  }
</style>
