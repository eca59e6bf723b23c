import { game } from '@/engine/game.svelte';

// As text, because the scores are fetched anew every tick and their teams stay the same.
const scoring = $derived(JSON.stringify(game.status.scores.map((score) => score.team)));

const ordered = $derived.by(() => {
  const scorers: string[] = JSON.parse(scoring);
  const teams = game.cast.teams.map(({ name }) => ({ name, scores: scorers.includes(name) }));
  const place = (name: string) => (scorers.includes(name) ? scorers.indexOf(name) : scorers.length);
  return teams.sort((a, b) => place(a.name) - place(b.name));
});

/** The teams in the scoreboard's order, followed by those that do not play for points. */
export function teamsInOrder() {
  return ordered;
}
