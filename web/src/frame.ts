// What Python tells the page after each step. hangwords/web/frame.py explains the fields.

export interface Look {
  colour: string;
  paper: string;
}

export interface Button {
  label: string;
  look: Look;
  is_enabled: boolean;
  is_missed: boolean;
  is_enter: boolean;
}

export interface Panel {
  rows: number;
  columns: number;
  codes: string;
  keypad: Button[][];
  redraw_in: number | null;
}

export interface Field {
  prompt: string;
  text: string;
  is_secret: boolean;
  is_optional: boolean;
}

export interface Labels {
  language: string;
  switch_mode: string;
  terminal: string;
  licences: string;
  copyable: string;
  not_saving: string;
  other_tab: string;
  play_here: string;
  unreadable_file: string;
  no_workbook_reader: string;
  updating: string;
  crashed: string;
}

export interface Download {
  name: string;
  data: string; // In base 64.
}

export interface Utterance {
  text: string;
  voice: string;
  tag: string;
}

export interface Frame {
  panel: Panel | null;
  lines: string[];
  field: Field | null;
  depth: number;
  look: Look;
  labels: Labels;
  copyable: string;
  copies: boolean;
  download: Download | null;
  wants_files: boolean;
  has_used_link: boolean;
  has_loaded: boolean;
  utterance: Utterance | null;
  clears_log: boolean;
}
