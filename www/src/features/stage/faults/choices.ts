import { game } from '@/engine/game.svelte';
import type { Fault } from '@/engine/types';
import { plans } from '@/features/plans.svelte';
import { wording } from '@/wording';
import type { MenuItem } from '../parts/menu';

export function isInForce(fault: Fault): boolean {
  return game.faults.some((own) => JSON.stringify(own) === JSON.stringify(fault));
}

/** The item of a menu that injects a fault, or lifts it if it is in force. */
export function itemFor(fault: Fault): MenuItem {
  const words = wordsFor(fault);
  return isInForce(fault)
    ? { label: words.lift, command: { lift: fault } }
    : { label: words.inject, command: { inject: fault } };
}

export function wordsFor(fault: Fault): { inject: string; inForce: string; lift: string } {
  const words = wording.faults;
  if ('silence' in fault) return words.silence(fault.silence);
  if ('refuse' in fault) return words.refuse(fault.refuse, plans.of(fault.refuse) !== undefined);
  if ('lose_message' in fault) return words.loseMessage(...fault.lose_message);
  if ('take_key' in fault) return words.takeKey(fault.take_key);
  return words.jamDoor(fault.jam_door);
}

/** The name of the door or key that a fault is done to. */
export function thingOf(fault: Fault): string {
  return 'take_key' in fault ? fault.take_key : 'jam_door' in fault ? fault.jam_door : '';
}
