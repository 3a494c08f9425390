// The data of a page, as the records of ctldsim.runner.html are written. Times are seconds from the start.

type Look =
  | "NOTHING"
  | "OFF"
  | "CHANGING"
  | "IDLE"
  | "BUSY"
  | "FAULT"
  | "UNKNOWN"
  | "PENDING"
  | "CONFIGURING"
  | "SUSPENDED"
  | "RUNNING"
  | "COUNT"
  | "DEVICE"
  | "DONE"
  | "FAILED";

/** It lasts until the next span of its lane. */
interface Span {
  time: number;
  look: Look;
  label: string;
  subject: string;
}
interface Lane {
  label: string;
  subject: string;
  nested: boolean;
  spans: Span[];
  /** Set by the page of a diff. */
  differs?: boolean;
}
interface Said {
  time: number;
  text: string;
}
interface Reply {
  time: number;
  headline: string;
  sentences: string[];
  causes: Said[];
}
interface Line {
  time: number;
  kind: string;
  text: string;
}
interface Failure {
  time: number | null;
  subject: string;
  place: string;
  summary: string;
  source: string[];
  details: string[];
}

interface Timeline {
  end: number;
  nodes: Lane[];
  jobs: Lane[];
  names: Record<string, string | undefined>;
  replies: Record<string, Reply[] | undefined>;
  repliesStop: number | null;
  story: Line[];
  notes: string[];
}

interface Table {
  columns: string[];
  rows: { cells: string[]; marked: boolean }[];
}

interface Premises {
  slurm: string;
  overrides: string[];
  notices: { level: "NOTE" | "WARNING"; place: string; text: string }[];
}

interface Played {
  file: string;
  name: string;
  description: string;
  premises: Premises;
  outcome: string;
  failed: boolean;
  failures: Failure[];
  timeline: Timeline | null;
}
interface RunReport {
  tally: string;
  scenarios: Played[];
}

interface Side {
  label: string;
  parting: string[];
  failures: Failure[];
  timeline: Timeline | null;
}
interface DiffReport {
  description: string;
  premises: Premises;
  parting: number | null;
  end: number;
  sides: Side[];
  endings: Table;
}

interface Series {
  name: string;
  values: number[];
}
interface TimeChart {
  title: string;
  series: Series[];
  highs: number[];
  peak: { name: string; value: number; time: number };
}
interface BarChart {
  title: string;
  axis: string;
  durations: boolean;
  bars: { label: string; value: number }[];
}
interface BesideRecord {
  table: Table;
  verdict: string[];
  trusted: boolean;
}
interface ReplayReport {
  premises: Premises;
  comparison: BesideRecord | null;
  /** Seconds since 1970 on the cluster's clock. */
  origin: number | null;
  groups: Table[];
  summary: string[];
  figures: Table;
  bill: Table;
  binSeconds: number;
  overTime: TimeChart[];
  distributions: BarChart[];
}

interface Future {
  name: string;
  points: { time: number; waiting: number }[];
}
interface ForecastReport {
  premises: Premises;
  /** Seconds since 1970 on the cluster's clock. */
  taken: number;
  summary: string[];
  futures: Future[];
  jobs: Table;
  jobsLeftOut: number;
}

interface Spread {
  mean: number;
  least: number;
  most: number;
}
interface Point {
  label: string;
  cost: Spread;
  meanWait: Spread;
  unbeaten: boolean;
  losesJobs: boolean;
}
interface Interval {
  figure: string;
  setting: string;
  mean: number;
  margin: number;
  verdict: "LOWER" | "HIGHER" | "SAME" | "WITHIN_NOISE" | "UNTESTED";
  sameJobs: boolean;
  words: string;
}
interface Comparison {
  setting: string;
  lines: string[];
}
interface SweepReport {
  premises: Premises;
  costName: string;
  costIsTime: boolean;
  notes: string[];
  against: string;
  intervals: Interval[];
  comparisons: Comparison[];
  points: Point[];
  notDrawn: string[];
  groups: Table[];
  table: Table;
}
