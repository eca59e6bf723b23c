import { change } from '@/engine/changes';
import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import type { Stroke } from '@/engine/generated/Stroke';
import { core } from '@/engine/module';
import { presets } from '@/engine/presets';
import { attempt } from '@/engine/problems';
import type { Change, Point, Problem } from '@/engine/types';
import { invitation } from '@/features/stage/first-hint.svelte';
import { words } from '@/wording/map-editor';
import { undo } from '@/work/editing';
import { past, type RunStep } from '@/work/history.svelte';
import { open, reopen, restart } from '@/work/opening';
import { building } from './drawing.svelte';
import { freshPaper, type Paper, paperAfter } from './parts/paper';

/**
 * The map as it is being drawn. The run is always that map at its tick 0, and each stroke restarts it. So the
 * address, Share, Undo and the scenario's text need to know nothing of the editor.
 */
class Draughtsman {
  /** What the last stroke did, or why it did nothing. */
  said = $state.raw<{ text: string; isRefusal?: boolean }>();

  #undone = $state.raw<RunStep[]>([]);
  /** By the map's text, so that Undo finds the view as it was. */
  #papers = new Map<string, Paper>();

  readonly blueprint = $derived(game.scenario && core.blueprint());
  readonly canUndo = $derived(past.depth > building.since);
  readonly canRedo = $derived(this.#undone.length > 0);

  /** Takes the run back to its start, with its edits. */
  begin(): void {
    this.#restart([]);
    building.since = Math.min(building.since, past.depth);
    this.#undone = [];
    this.#papers.clear();
    this.said = undefined;
    this.#layPaper();
  }

  /** Returns how far the map's places have shifted, unless the stroke was refused. */
  draw(stroke: Stroke): Point | undefined {
    let shifted: Point | undefined;
    const [problem] = attempt(() => {
      const { changes, shift, said } = core.drawStroke(stroke);
      const paper = building.paper;
      this.#change(changes);
      if (paper) this.#papers.set(game.scenario.hunt.map, paperAfter(paper, shift, this.blueprint.size));
      this.#layPaper();
      this.said = { text: said };
      shifted = shift;
    });
    if (problem) {
      const { key, message } = problem;
      this.said = { text: key ? words.neededElsewhere(key, message) : message, isRefusal: true };
    }
    return shifted;
  }

  set(path: string[], value: unknown): Problem[] {
    return attempt(() => this.#change([change(path, value)]));
  }

  makeLevel(isLevel: boolean): void {
    this.set(['level'], isLevel ? ownLevel() : null);
  }

  async startBlank(): Promise<void> {
    const { since } = building;
    const opened = open(core.blankMap());
    // Opening a scenario closes the editor, but not for long enough to be seen.
    building.open();
    building.since = since;
    this.begin();
    await opened;
  }

  /** Goes back to the last scenario that differs, past any games that were played on this one. */
  async undo(): Promise<void> {
    if (!this.canUndo) return;
    const [left, text] = [game.bookmark(), game.text];
    while (this.canUndo && game.text === text) await undo();
    if (game.text !== text) this.#undone = [...this.#undone, left];
    core.restart(game.seed, []);
    game.begin();
    this.#layPaper();
    this.said = { text: words.undone };
  }

  async redo(): Promise<void> {
    const step = this.#undone.at(-1);
    if (!step) return;
    this.#undone = this.#undone.slice(0, -1);
    past.remember(game.bookmark());
    await reopen(step);
    this.#layPaper();
    this.said = { text: words.redone };
  }

  play(): void {
    building.close();
    // A level waits for the first move.
    if (game.scenario.level === null || game.status.player === null) clock.play();
  }

  #change(changes: Change[]): void {
    if (changes.length === 0) return;
    this.#restart([...ownership(), ...changes]);
    this.#undone = [];
  }

  #restart(changes: Change[]): void {
    restart(game.seed, changes);
    clock.pause();
    invitation.offer(false);
  }

  #layPaper(): void {
    const { map } = game.scenario.hunt;
    building.paper = this.#papers.get(map) ?? freshPaper(this.blueprint.size);
    this.#papers.set(map, building.paper);
  }
}

/**
 * A preset's title and words are not true of a redrawn map, and under its title a level could not be won. Its
 * greedy search is safe only on maps that were made for it.
 */
function ownership(): Change[] {
  const { origin, scenario } = game;
  if (!origin || origin[1].some(({ path }) => path[0] === 'title')) return [];
  const level = scenario.level === null ? [] : [change(['level'], ownLevel())];
  const greedy = Object.entries(scenario.teams).filter(
    ([, team]) => team?.coordination !== 'solo' && team?.search === 'published',
  );
  const searches = greedy.map(([name]) => change(['teams', name, 'search'], 'best'));
  return [change(['title'], words.own.title), change(['about'], words.own.about), ...level, ...searches];
}

/** The one after the built-in levels. */
function ownLevel(): number {
  return 1 + Math.max(...[...presets().values()].map(({ level }) => level ?? 0));
}

export const draughtsman = new Draughtsman();
