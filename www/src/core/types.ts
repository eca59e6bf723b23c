// The core's types, generated from Rust.

export type { AgentView } from './generated/AgentView';
export type { Bark } from './generated/Bark';
export type { Cast } from './generated/Cast';
export type { Change } from './generated/Change';
export type { Command } from './generated/Command';
export type { Line } from './generated/Line';
export type { Cell, Frame, Overlay, Pin, Point, Sheet, Stage } from './generated/module/regroup_web';
export type { Problem } from './generated/Problem';
export type { Scenario } from './generated/Scenario';
export type { Sentence } from './generated/Sentence';
export type { Status } from './generated/Status';
