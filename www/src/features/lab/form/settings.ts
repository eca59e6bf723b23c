// The settings that an experiment can vary, which follow from the schema and the scenario.

import { toToml } from '@/engine/changes';
import { core } from '@/engine/module';
import { presets } from '@/engine/presets';
import { attempt } from '@/engine/problems';
import type { Change, Offer, Scenario, Setting, Shape, Variant } from '@/engine/types';
import { settingAt, valueAt } from '@/features/settings/schema';
import { capitalised, titled } from '@/wording';
import { words } from '@/wording/lab';
import { titleOf } from '../parts/names';
import { letterOf } from '../parts/series';

/** Tables whose keys are worth a place in the list, and how many names deep their settings lie. */
const TABLES = { teams: 2, types: 2, plans: 2, filters: 2, options: 2, hunt: 1, flags: 1 } as const;
const STEPS = 5;

export interface Knob {
  path: string[];
  /** Whose it is, such as "Teams: Crew". */
  group: string;
  title: string;
  meaning: string;
  /** Without this it is chosen from `offers`, or with neither typed as TOML. */
  number?: Extract<Shape, { kind: 'number' }>;
  /** Each named as it is written in a change. */
  offers?: Offer[];
  /** What the scenario has now, written likewise. */
  value: string;
}

/** Undefined if it has problems, which the experiment's own check reports. */
export function scenarioOf(source: string, changes: Change[]): Scenario | undefined {
  let scenario: Scenario | undefined;
  attempt(() => {
    scenario = core.readScenario(source, changes);
  });
  return scenario;
}

export function knobsOf(scenario: Scenario): Knob[] {
  const below = (path: string[], depth: number): string[][] => {
    const keys = depth > 0 ? keysAt(path, scenario) : [];
    return depth > 0 ? keys.flatMap((key) => below([...path, key], depth - 1)) : [path];
  };
  const teams = Object.keys(scenario.teams);
  const paths = [
    ...Object.entries(TABLES).flatMap(([table, depth]) => below([table], depth)),
    ['time_limit'],
    ...teams.flatMap((who) => teams.map((toward) => ['relations', who, toward])),
  ];
  return paths.map((path) => knobAt(path, scenario)).filter((knob) => knob.number ?? knob.offers);
}

export function knobAt(path: string[], scenario: Scenario): Knob {
  const setting = settingAt(path);
  const [table = ''] = path;
  const value = valueAt(path, scenario);
  const knob = {
    path,
    group:
      path.length > 2 ? `${titled(table)}: ${path.slice(1, -1).map(titled).join(', ')}` : words.form.game,
    title: titleOf(path),
    meaning: setting?.meaning ?? '',
    value: written(value ?? setting?.default ?? ''),
  };

  if (table === 'relations' && path.length === 3) {
    const offers = [...Object.keys(scenario.roles), 'none'].map((name) => offer(name, titled(name)));

    return {
      ...knob,
      group: words.form.relations,
      offers,
      value: written([value].flat()[0] ?? 'none'),
    };
  }
  const shape = setting?.shape;
  if (shape?.kind === 'number') return { ...knob, number: shape };
  if (shape?.kind === 'choice') return { ...knob, offers: shape.offers };
  if (shape?.kind === 'switch') {
    return { ...knob, offers: [offer('true', words.form.on), offer('false', words.form.off)] };
  }
  return knob;
}

/** A change's value without the quotes of a plain word. */
export function bare(value: string | null): string {
  return value?.replace(/^(["'])([\p{L}-]+)\1$/u, '$2') ?? '';
}

/** A value that makes a difference. */
export function otherValue(knob: Knob): string {
  return sweepOf(knob).findLast((value) => value !== knob.value) ?? knob.value;
}

/** Every choice, or else a short range of numbers: the whole of a share, and otherwise around the present one. */
export function sweepOf({ number, offers, value }: Knob): string[] {
  if (!number) return offers?.map(({ name }) => name) ?? [value];
  const step = number.most <= 1 ? 0.2 : (Number(value) || 2) / 2;
  const values = Array.from({ length: STEPS }, (_, place) => place * step);
  const rounded = values.map((value) => (number.whole ? Math.round(value) : Number(value.toPrecision(6))));
  return [...new Set(rounded.filter((value) => value >= number.least && value <= number.most).map(written))];
}

/** Splits a typed list at its commas, but not at those inside quotes or brackets. */
export function splitValues(text: string): string[] {
  const values = text.match(/(?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|[^,])+/g) ?? [];
  return values.map((value) => value.trim()).filter(Boolean);
}

/** The name that a variant has until the user gives it one. */
export function nameOf({ scenario: other, changes }: Variant, place: number, scenario: Scenario): string {
  const parts = changes.map(({ path, value }) => {
    const { title, offers } = knobAt(path, scenario);
    return `${title}: ${offers?.find(({ name }) => name === bare(value))?.title ?? bare(value)}`;
  });
  if (other !== null) parts.unshift(presets().get(other)?.title ?? words.form.variant(letterOf(place)));
  if (parts.length > 0) return capitalised(parts.join(', '));
  return place === 0 ? words.form.unchanged : words.form.variant(letterOf(place));
}

function keysAt(path: string[], scenario: Scenario): string[] {
  const matters = ({ game }: Setting) => game === null || game === scenario.game;
  const setting = settingAt(path);
  if (!setting || !matters(setting)) return [];
  if (setting.shape.kind === 'settings') return setting.shape.settings.filter(matters).map(({ key }) => key);
  return Object.keys(Object(valueAt(path, scenario)));
}

function written(value: unknown): string {
  return typeof value === 'string' ? value : toToml(value);
}

function offer(name: string, title: string): Offer {
  return { name, title, meaning: '' };
}
