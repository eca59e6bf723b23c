import { game } from '@/engine/game.svelte';
import type { PlanView, Question } from '@/engine/types';
import { selection } from '@/features/selection.svelte';

export interface Plan extends PlanView {
  /** Unique among all teams. */
  key: string;
  team: string;
  /** Tells it from its team's other plans, if there can be any. It keeps it for as long as it runs. */
  number?: number;
}

/** The social plans of all teams, as the stage and the Plan tab both name them. */
class Plans {
  #numbers = new Map<string, number>();

  readonly all: Plan[] = $derived.by(() => {
    const before = this.#numbers;
    this.#numbers = new Map();
    return game.coordinators.flatMap(({ team, plans }) => {
      const own = plans.map((plan) => ({ ...plan, team, key: `${team} ${plan.id}` }));
      const hasRoom = (game.scenario.teams[team]?.plans_at_once ?? 1) > 1;
      return hasRoom || own.length > 1 ? this.#numbered(own, before) : own;
    });
  });

  /** Those that play for something or are coordinated. A lone guard is neither. */
  readonly teams = $derived(
    game.cast.teams.flatMap(({ name: team }) => {
      const view = game.coordinators.find((view) => view.team === team);
      return view || game.status.scores.some((score) => score.team === team) ? [{ team, view }] : [];
    }),
  );

  /** The one that the Plan tab shows in full. */
  readonly shown = $derived(
    this.of(selection.agent) ??
      this.all.find(({ key }) => key === selection.plan) ??
      this.of(game.status.player) ??
      this.all[0],
  );

  readonly managers = $derived(new Set(this.all.filter(({ ended }) => !ended).map(({ manager }) => manager)));

  /** The plan in which an agent has a task to do. */
  of(agent: string | null | undefined): Plan | undefined {
    return this.all.find(
      ({ ended, tasks }) => !ended && tasks.some((task) => task.agent === agent && task.stage !== 'done'),
    );
  }

  /** A new plan takes the lowest number that is free. */
  #numbered(plans: Plan[], before: Map<string, number>): Plan[] {
    const taken = new Set(plans.map(({ key }) => before.get(key)));
    const numbered = plans.map((plan) => {
      let number = before.get(plan.key);
      for (let next = 1; number === undefined; next += 1) if (!taken.has(next)) number = next;
      taken.add(number);
      this.#numbers.set(plan.key, number);
      return { ...plan, number };
    });
    return numbered.sort((a, b) => a.number - b.number);
  }
}

export const plans = new Plans();

/** Why is the plan as it is now, or one of its tasks? */
export function questionAbout({ team, goal_key }: Plan, task: string | null = null): Question {
  return { about: 'plan', team, goal: goal_key, task, tick: null };
}
