import type { Stroke } from '@/engine/generated/Stroke';
import type { Tool } from '@/engine/generated/Tool';
import type { Point } from '@/engine/types';
import { each } from '@/features/stage/point';
import { words } from '@/wording/map-editor';
import { mapEditor } from '../map-editor.svelte';

/** Turns taps and drags, by pointer or by key, into strokes. Places are columns and rows. */
class Hand {
  tool = $state.raw<Tool>('room');
  at = $state.raw<Point>([0, 0]);
  /** Where the drag that is going on began. */
  draggedFrom = $state.raw<Point>();
  /** A first tap that waits for its second. After a key or a plate it is the offer of a wire. */
  #waiting = $state.raw<{ at: Point; next: keyof typeof words.next }>();

  /** The stroke that letting go here would make. */
  readonly stroke: Stroke = $derived({
    tool: this.#waiting?.next === 'door' ? 'wire' : this.tool,
    from: this.#waiting?.at ?? this.draggedFrom ?? this.at,
    to: this.at,
  });
  readonly isMidStroke = $derived(Boolean(this.#waiting ?? this.draggedFrom));
  /** What to do next. */
  readonly prompt = $derived.by(() => {
    if (this.#waiting) return words.next[this.#waiting.next];
    return typeof this.tool === 'string' ? words.tools[this.tool].how : words.recruit;
  });

  pick(tool: Tool): void {
    this.tool = tool;
    this.cancel();
    mapEditor.said = undefined;
  }

  moveTo(place: Point): void {
    if (`${place}` !== `${this.at}`) this.at = place;
  }

  press(): void {
    this.draggedFrom ??= this.at;
  }

  release(): void {
    const { tool, at: to } = this;
    const [from, waiting] = [this.draggedFrom ?? to, this.#waiting];
    const isTap = `${from}` === `${to}`;
    this.cancel();
    if (isTap && waiting) {
      const isOffer = waiting.next === 'door';
      const isDone = this.#draw({ tool: isOffer ? 'wire' : tool, from: waiting.at, to });
      // A tap that takes up no offer is one more key or plate.
      if (isDone || !isOffer) return;
    }
    if (isTap && (tool === 'move' || tool === 'room' || tool === 'wire')) {
      this.#waiting = { at: to, next: tool };
      mapEditor.said = undefined;
    } else if (this.#draw({ tool, from, to }) && isTap && (tool === 'key' || tool === 'plate')) {
      this.#waiting = { at: this.at, next: 'door' };
    }
  }

  erase(): void {
    this.cancel();
    this.#draw({ tool: 'erase', from: this.at, to: this.at });
  }

  cancel(): void {
    this.draggedFrom = undefined;
    this.#waiting = undefined;
  }

  #draw(stroke: Stroke): boolean {
    const shift = mapEditor.draw(stroke);
    if (shift) this.at = each((axis) => stroke.to[axis] + shift[axis]);
    return shift !== undefined;
  }
}

export const hand = new Hand();
