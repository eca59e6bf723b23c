// The core names things by their keys. These are their names for people.

import type { Design, Experiment } from '@/engine/types';
import { settingAt } from '@/features/settings/schema';
import { titled } from '@/wording';
import { words } from '@/wording/lab';

/** Such as "Speed". */
export function titleOf(path: string[]): string {
  const [table, who, toward] = path;
  if (table === 'relations' && who && toward) return words.form.toward(titled(who), titled(toward));
  return settingAt(path)?.title || titled(path.at(-1) ?? '');
}

/** Such as "Guard’s speed". */
export function fullTitleOf(path: string[]): string {
  const owner = path[0] === 'relations' ? '' : path.slice(1, -1).map(titled).join(' ');
  return owner ? words.form.owned(owner, titleOf(path)) : titleOf(path);
}

/** A variant with the values of the first sweeps. */
export function labelOf(variant: string, values: string[], { variants, sweeps }: Experiment): string {
  const settings = values.flatMap((value, place) => {
    const title = titleOf(sweeps[place]?.path ?? []);
    // The name of a variant that keeps its own value often gives it already.
    return variant.toLowerCase().includes(`${title}: ${value}`.toLowerCase()) ? [] : [`${title} ${value}`];
  });
  const isWorthNaming = variants.length > 1 || settings.length === 0;
  return [isWorthNaming && variant, ...settings].filter(Boolean).join(', ');
}

export function named(design: Design, experiment: Experiment): Design {
  return {
    ...design,
    arms: design.arms.map((arm) => ({
      ...arm,
      label: labelOf(arm.variant, arm.values, experiment) || words.form.unchanged,
    })),
    measures: design.measures.map((measure) =>
      measure.team === null
        ? measure
        : { ...measure, label: words.results.ofTeam(measure.label, titled(measure.team)) },
    ),
  };
}
