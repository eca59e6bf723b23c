<!-- @component The relations as a picture: an arrow for each team, or single agent, that holds a role toward another. -->
<script lang="ts">
  import { agentNamed } from '@/features/cast/lookup.svelte';
  import RoleIcon from '@/features/cast/RoleIcon.svelte';
  import { titled, wording } from '@/wording';
  import Party from './Party.svelte';
  import { pairOf, singlePairs } from './pairs.svelte';
  import { teamsInOrder } from './teams.svelte';

  const SIZE = 152;
  const BADGE = 24;
  /** Pixels between a badge's centre and an arrow's end, and by which an arrow keeps to its side. */
  const CLEARANCE = 17;
  const ASIDE = 3.5;
  /** More would make a tangle. The list below the picture has them all. */
  const MOST_AGENTS = 3;
  /** These have a line of their own. Any other role is a dotted line with its sign. */
  const LINES = ['opposing', 'teammate'];

  const lineOf = (role: string) => (LINES.includes(role) ? role : 'other');
  const id = $props.id();
  // Around a ring, as on the stage. A lone team that plays for no points stands in the middle.
  const nodes = $derived.by(() => {
    const teams = teamsInOrder();
    const named = singlePairs().flatMap(({ who, toward }) => [who, toward]);
    const agents = [...new Set(named.filter(agentNamed))].slice(0, MOST_AGENTS);
    const hasMiddle = teams.length > 3 && teams.filter((team) => !team.scores).length === 1;
    const names = teams.map(({ name }) => name);
    const all = names.toSpliced(names.length - Number(hasMiddle), 0, ...agents);
    const onRing = all.length - Number(hasMiddle);
    return all.map((name, index) => {
      const angle = ((onRing === 2 ? 0.5 : 0.75) - index / onRing) * 2 * Math.PI;
      const radius = index < onRing ? (SIZE - BADGE) / 2 : 0;
      return { name, x: SIZE / 2 + radius * Math.cos(angle), y: SIZE / 2 + radius * Math.sin(angle) };
    });
  });
  const top = $derived(Math.min(...nodes.map((node) => node.y)) - BADGE / 2);
  const height = $derived(Math.max(...nodes.map((node) => node.y)) + BADGE / 2 - top);

  const arrows = $derived(
    nodes.flatMap((from) =>
      nodes.flatMap((to) => {
        const { roles, change } = pairOf(from.name, to.name);
        const role = LINES.find((line) => roles.includes(line)) ?? roles[0];
        if (from === to || !role) return [];
        const [across, down] = [to.x - from.x, to.y - from.y];
        const transform = `translate(${from.x} ${from.y - top}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
        const sign = { x: from.x + 0.3 * across, y: from.y + 0.3 * down - top };
        return {
          who: from.name,
          role,
          changed: Boolean(change),
          transform,
          sign,
          length: Math.hypot(across, down),
        };
      }),
    ),
  );
  // One sign stands for all of a party's arrows of that role.
  const signs = $derived([
    ...new Map(
      arrows.filter(({ role }) => !LINES.includes(role)).map((it) => [`${it.who}\n${it.role}`, it]),
    ).values(),
  ]);
  const shown = $derived(new Set(arrows.map((arrow) => arrow.role)));
</script>

<figure aria-labelledby={id}>
  <div class="picture" aria-hidden="true">
    <svg width={SIZE} {height} aria-hidden="true">
      {#each arrows as { role, changed, transform, length }}
        <g class={[lineOf(role), { changed }]} {transform}>
          <path class="shaft" d="M{CLEARANCE} {ASIDE}H{length - CLEARANCE - 4}" />
          <path d="M{length - CLEARANCE} {ASIDE}l-6 -2.6v5.2z" />
        </g>
      {/each}
    </svg>
    {#each signs as { role, sign }}
      <span class="sign" style:left="{sign.x}px" style:top="{sign.y}px"><RoleIcon {role} /></span>
    {/each}
    {#each nodes as { name, x, y } (name)}
      <span style:left="{x}px" style:top="{y - top}px"><Party {name} size={BADGE} named={false} /></span>
    {/each}
  </div>
  <figcaption {id}>
    {#each shown as role (role)}
      <p>
        <svg class={lineOf(role)} width="24" height="8" aria-hidden="true">
          <path class="shaft" d="M0 4h20" />
          <path d="M24 4l-6 -2.6v5.2z" />
        </svg>
        <RoleIcon {role} />
        {titled(role)}
      </p>
    {/each}
    <p class="hint">
      {arrows.some(({ changed }) => changed) ? wording.relations.thick : wording.relations.directed}
    </p>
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

  .changed {
    color: var(--gold);

    .shaft {
      stroke-width: 2.6;
    }
  }

  .sign {
    padding: 2px;
    border-radius: 50%;
    background: var(--well);
    color: var(--muted);
  }

  figcaption p {
    display: grid;
    grid-template-columns: 24px auto 1fr;
    gap: 6px;
    align-items: center;
  }

  figcaption .hint {
    display: block;
  }

  figcaption {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-small);
  }
</style>
