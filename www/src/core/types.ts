// The core's types, generated from Rust.

export type { Allegiance } from './generated/Allegiance';
export type { Bark } from './generated/Bark';
export type { Catalog } from './generated/Catalog';
export type { Change } from './generated/Change';
export type { Command } from './generated/Command';
export type { Coordination } from './generated/Coordination';
export type { Duty } from './generated/Duty';
export type { GameKind } from './generated/GameKind';
export type { Line } from './generated/Line';
export type {
  Bookmark,
  Cell,
  Frame,
  Overlay,
  Pin,
  Point,
  Sheet,
  Stage,
} from './generated/module/regroup_web';
export type { Names } from './generated/Names';
export type { Offer } from './generated/Offer';
export type { Phase } from './generated/Phase';
export type { PlanView } from './generated/PlanView';
export type { Problem } from './generated/Problem';
export type { Rewrite } from './generated/Rewrite';
export type { Scenario } from './generated/Scenario';
export type { Sentence } from './generated/Sentence';
export type { Setting } from './generated/Setting';
export type { Shape } from './generated/Shape';
export type { Skeleton } from './generated/Skeleton';
export type { SkeletonTask } from './generated/SkeletonTask';
export type { TaskStage } from './generated/TaskStage';
export type { TaskView } from './generated/TaskView';
