// The settings that an experiment can vary, which follow from the schema and the scenario.

import { core } from '@/engine/module';
import { presets } from '@/engine/presets';
import { attempt } from '@/engine/problems';
import type { Change, Offer, Scenario, Setting, Shape, Variant } from '@/engine/types';
import { settingAt, valueAt } from '@/features/settings/schema';
import { capitalised, titled } from '@/wording';
import { words } from '@/wording/lab';
import { titleOf } from '../parts/names';
import { letterOf } from '../parts/series';
import { bare, written } from './values';

/** Tables whose keys are worth a place in the list, and how many names deep their settings lie. */
const TABLES = { teams: 2, types: 2, plans: 2, filters: 2, options: 2, hunt: 1, flags: 1 } as const;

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

/** The id of the preset that a source names, in any revision. */
export function presetOf(source: string): string | undefined {
  const id = source.replace(/@\d+$/, '');
  return presets().has(id) ? id : undefined;
}

export function knobsOf(scenario: Scenario): Knob[] {
  const below = (path: string[], depth: number): string[][] => {
    const keys = depth > 0 ? keysAt(path, scenario) : [];
    return depth > 0 ? keys.flatMap((key) => below([...path, key], depth - 1)) : [path];
  };
  const teams = Object.keys(scenario.teams);
  const paths = [
    ...Object.entries(TABLES).flatMap(([table, depth]) => below([table], depth)),
    ...teams.flatMap((team) =>
      ['plans', 'filters', 'options'].flatMap((own) => below(['teams', team, own], 2)),
    ),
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

function offer(name: string, title: string): Offer {
  return { name, title, meaning: '' };
}
