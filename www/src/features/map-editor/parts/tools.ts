import Armchair from '@lucide/svelte/icons/armchair';
import Cable from '@lucide/svelte/icons/cable';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Eraser from '@lucide/svelte/icons/eraser';
import LogOut from '@lucide/svelte/icons/log-out';
import Move from '@lucide/svelte/icons/move';
import Square from '@lucide/svelte/icons/square';
import type { Component } from 'svelte';
import type { Tool } from '@/engine/generated/Tool';

type PlainTool = Extract<Tool, string>;

interface Looks {
  shelf: 'build' | 'things';
  /** The letter that picks it. */
  letter: string;
  /** An icon, or the name and colour of one of the stage's figures. */
  icon: Component<{ size: number }> | [figure: string, colour: string];
  /** What a drag with it looks like. */
  drag: 'box' | 'line' | 'none';
}

export const TOOLS: Record<PlainTool, Looks> = {
  room: { shelf: 'build', letter: 'r', icon: Square, drag: 'box' },
  doorway: { shelf: 'build', letter: 'd', icon: DoorOpen, drag: 'line' },
  furniture: { shelf: 'build', letter: 'f', icon: Armchair, drag: 'box' },
  wire: { shelf: 'build', letter: 'w', icon: Cable, drag: 'line' },
  move: { shelf: 'build', letter: 'm', icon: Move, drag: 'line' },
  erase: { shelf: 'build', letter: 'e', icon: Eraser, drag: 'box' },
  key: { shelf: 'things', letter: 'k', icon: ['key', '#B99CFF'], drag: 'line' },
  plate: { shelf: 'things', letter: 'p', icon: ['plate-emblem', '#6DB4FF'], drag: 'line' },
  gem: { shelf: 'things', letter: 'g', icon: ['gem', '#FFC65C'], drag: 'none' },
  crown: { shelf: 'things', letter: 'c', icon: ['crown', '#FFC65C'], drag: 'none' },
  exit: { shelf: 'things', letter: 'x', icon: LogOut, drag: 'none' },
};

export const PLAIN_TOOLS = Object.keys(TOOLS) as PlainTool[];
