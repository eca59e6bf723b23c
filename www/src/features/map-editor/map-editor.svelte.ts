import { change } from '@/engine/changes';
import { clock } from '@/engine/clock.svelte';
import { game } from '@/engine/game.svelte';
import type { Stroke } from '@/engine/generated/Stroke';
import { core } from '@/engine/module';
import { presets } from '@/engine/presets';
import { attempt } from '@/engine/problems';
import type { Change, Point, Problem } from '@/engine/types';
import { firstHint } from '@/features/first-hint.svelte';
import { camera } from '@/features/stage/camera.svelte';
import { words } from '@/wording/map-editor';
import { work } from '@/work/current.svelte';
import { dropPlay, restart, undo } from '@/work/editing';
import { presentRun, type RunStep, undoHistory } from '@/work/history.svelte';
import { open, switchRun } from '@/work/opening';
import { freshPaper, type Paper, paperAfter } from './parts/paper';

/**
 * The map as it is being drawn. The run is always that map at its tick 0, and each stroke restarts it. So the
 * address, Share, Undo and the scenario's text need to know nothing of the editor.
 */
class MapEditor {
  /** What the last stroke did, or why it did nothing. */
  said = $state.raw<{ text: string; isRefusal?: boolean }>();

  /** The piece that is drawn, and how deep Undo's history was as it came here. Undo goes no further back. */
  #since = $state.raw({ id: '', depth: 0 });
  #undone = $state.raw<RunStep[]>([]);
  /** By the map's text, so that Undo finds the view as it was. */
  #papers = new Map<string, Paper>();

  #onTravel = () => {};

  readonly blueprint = $derived(game.scenario && core.blueprint());
  readonly canUndo = $derived(undoHistory.depth > this.#since.depth);
  readonly canRedo = $derived(this.#undone.length > 0);

  /** Takes the run back to its start, with its edits. It calls back before each Undo and Redo. */
  begin(onTravel = this.#onTravel): void {
    this.#onTravel = onTravel;
    this.#restart([]);
    const depth = this.#since.id === work.id ? this.#since.depth : Number.POSITIVE_INFINITY;
    this.#since = { id: work.id, depth: Math.min(depth, undoHistory.depth) };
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
      const paper = camera.paper;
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
    const opened = open(core.blankMap(), { makesPiece: false });
    // Opening a scenario closes the editor, but not for long enough to be seen.
    work.isDrawing = true;
    this.#since = { ...this.#since, id: work.id };
    this.begin();
    await opened;
  }

  /** Goes back to the last scenario that differs, past any games that were played on this one. */
  async undo(): Promise<void> {
    if (!this.canUndo) return;
    this.#onTravel();
    const [left, text] = [presentRun(), game.text];
    while (this.canUndo && game.text === text) await undo();
    if (game.text !== text) this.#undone = [...this.#undone, left];
    dropPlay();
    this.#layPaper();
    this.said = { text: words.undone };
  }

  async redo(): Promise<void> {
    const step = this.#undone.at(-1);
    if (!step) return;
    this.#undone = this.#undone.slice(0, -1);
    this.#onTravel();
    await switchRun(step);
    this.#layPaper();
    this.said = { text: words.redone };
  }

  play(): void {
    work.isDrawing = false;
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
    firstHint.offer(false);
  }

  #layPaper(): void {
    const { map } = game.scenario.hunt;
    camera.paper = this.#papers.get(map) ?? freshPaper(this.blueprint.size);
    this.#papers.set(map, camera.paper);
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

export const mapEditor = new MapEditor();
