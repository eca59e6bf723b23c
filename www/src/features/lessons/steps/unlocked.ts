// From the keys that a step unlocks to the controls that change them.

import type { Bound } from '@/engine/types';
import { FILTERS, OPTIONS, type RuleKind, SCRIPT, TRANSITIONS } from '@/features/rules/kinds';
import { settingAt, settingsIn, valueAt } from '@/features/settings/schema';

const RULES = [OPTIONS, FILTERS, TRANSITIONS, SCRIPT];

export type Unlocked =
  | { kind: 'relations' | 'single-agents' | 'roles' }
  | { kind: 'skeleton'; name: string }
  | { kind: 'new-skeleton' }
  | { kind: 'role'; name: string }
  | { kind: 'rules'; rules: RuleKind }
  | { kind: 'rule'; rules: RuleKind; name: string }
  | { kind: 'setting'; path: string[]; only?: string[] };

/** A skeleton's numbers need no editor of their own. */
export function needsSkeletonEditor(path: string[]): boolean {
  return path[0] === 'plans' && (path.length !== 3 || settingAt(path)?.shape.kind !== 'number');
}

/** Each control once, in the order of the keys. */
export function controlsFor(paths: string[][], bounds: [string[], Bound][]): Unlocked[] {
  const controls = new Map<string, Unlocked>();
  for (const control of paths.flatMap(controlsAt)) {
    const key = keyOf(control);
    const known = controls.get(key);
    if (control.kind === 'setting') {
      const earlier = known?.kind === 'setting' ? known.only : [];
      control.only = control.only ? earlier?.concat(control.only) : wordsFor(control.path, bounds);
    }
    controls.set(key, control);
  }
  return [...controls.values()];
}

export function keyOf(control: Unlocked): string {
  return JSON.stringify({ ...control, only: undefined });
}

function controlsAt(path: string[]): Unlocked[] {
  const [table = '', name = '*'] = path;
  const names = name === '*' ? namesIn([table]) : [name];
  const isWhole = name === '*' && path.length <= 2;
  const rules = RULES.find((rules) => rules.table === table);

  if (rules) {
    const isMissing = names.some((name) => valueAt([table, name]) === undefined);
    return isWhole || isMissing
      ? [{ kind: 'rules', rules }]
      : names.map((name) => ({ kind: 'rule', rules, name }));
  }
  if (needsSkeletonEditor(path)) {
    const known = names.filter((name) => valueAt([table, name]) !== undefined);
    const skeletons = known.map((name): Unlocked => ({ kind: 'skeleton', name }));
    return isWhole ? [...skeletons, { kind: 'new-skeleton' }] : skeletons;
  }
  if (table === 'roles') return isWhole ? [{ kind: 'roles' }] : names.map((name) => ({ kind: 'role', name }));
  if (table === 'relations') {
    const namesAnAgent = path.slice(1).some((party) => party !== '*' && !valueAt(['teams', party]));
    return [{ kind: namesAnAgent ? 'single-agents' : 'relations' }];
  }
  return settingsAt(path);
}

function settingsAt(path: string[]): Unlocked[] {
  const wild = path.indexOf('*');
  if (wild === path.length - 1) return settingsAt(path.slice(0, -1));
  if (wild >= 0) return namesIn(path.slice(0, wild)).flatMap((name) => settingsAt(path.with(wild, name)));

  const shape = settingAt(path)?.shape;
  const outer = settingAt(path.slice(0, -1))?.shape;
  if (shape?.kind === 'settings' || (shape?.kind === 'named' && shape.of.shape.kind !== 'number')) {
    return namesIn(path).flatMap((name) => settingsAt([...path, name]));
  }
  // One number of a table of them, such as an action's cost, is shown by that table's control.
  if (outer?.kind === 'named') return [{ kind: 'setting', path: path.slice(0, -1), only: path.slice(-1) }];
  return [{ kind: 'setting', path }];
}

function namesIn(path: string[]): string[] {
  const isFixed = settingAt(path)?.shape.kind === 'settings';
  return isFixed ? settingsIn(path).map(({ key }) => key) : Object.keys(valueAt(path) ?? {});
}

/** The words that a bound leaves to choose from, with the one that stands there now. */
function wordsFor(path: string[], bounds: [string[], Bound][]): string[] | undefined {
  const fits = (key: string[]) =>
    key.length === path.length && key.every((name, depth) => name === '*' || name === path[depth]);
  const allowed = bounds.find(([key]) => fits(key))?.[1].one_of;
  return allowed ? [valueAt(path), ...allowed].flat().map(String) : undefined;
}
