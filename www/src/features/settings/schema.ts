// What the core's schema says of a key, and what the scenario has there.

import { game } from '@/engine/game.svelte';
import { core } from '@/engine/module';
import { ownerOf, sharedPath } from '@/engine/playbook';
import type { Offer, Setting, Shape } from '@/engine/types';

let root: Setting | undefined;

/** An entry of a table of names is described by that table's `of`. */
export function settingAt(path: string[]): Setting | undefined {
  root ??= core.schema();
  return path.reduce<Setting | undefined>((outer, key) => {
    if (outer?.shape.kind === 'named') return outer.shape.of;
    return outer?.shape.kind === 'settings' ? outer.shape.settings.find((it) => it.key === key) : undefined;
  }, root);
}

/** The keys of the table at a path that matter in this game. */
export function settingsIn(path: string[]): Setting[] {
  const shape = settingAt(path)?.shape;
  const settings = shape?.kind === 'settings' ? shape.settings : [];
  return settings.filter((setting) => setting.game === null || setting.game === game.scenario.game);
}

/** Undefined where the scenario has nothing. */
export function valueAt(path: string[], scenario = game.scenario): unknown {
  const value = path.reduce<unknown>(
    (table, key) => (table instanceof Object && Object.hasOwn(table, key) ? Reflect.get(table, key) : null),
    scenario,
  );
  // The core's fractions have single precision, in which 0.35 is 0.3499999940395355.
  if (typeof value === 'number' && !Number.isInteger(value)) return Number(value.toPrecision(6));
  return value ?? undefined;
}

/** The shared number that a team goes by where its own selector has none. */
export function inheritedAt(path: string[]): number | undefined {
  return ownerOf(path) === undefined ? undefined : (valueAt(sharedPath(path)) as number | undefined);
}

/** The words that fit a shape: as its value, in its list, or as the keys of its table. */
export function offersFor(shape: Shape, path: string[], source: Pick<typeof game, 'offers'> = game): Offer[] {
  switch (shape.kind) {
    case 'choice':
      return shape.offers;
    case 'list':
      return offersFor(shape.of.shape, path, source);
    case 'one_or_list':
      return offersFor(shape.one, path, source);
    case 'text':
    case 'named':
      return shape.names ? source.offers(shape.names, path) : [];
    default:
      return [];
  }
}

/** The words that fit the key at a path. */
export function offersAt(path: string[]): Offer[] {
  const shape = settingAt(path)?.shape;
  return shape ? offersFor(shape, path) : [];
}

/** The offer of that name, or a bare one if there is none. */
export function offerOf(name: string, offers: Offer[]): Offer {
  return offers.find((offer) => offer.name === name) ?? { name, title: name, meaning: '' };
}
