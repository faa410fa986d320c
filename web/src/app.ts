// The class App of hangwords/web/bridge.py, which explains the methods.

export interface App {
  largest_file: number;
  restart(isPlain: boolean): void;
  open_link(text: string): boolean;
  press(data: string): void;
  use_touch(): void;
  use_voices(voices: string[][]): void;
  tap(row: number, column: number): void;
  press_button(row: number, place: number): void;
  retype(text: string): void;
  go_back(screens: number): void;
  submit(line: string): void;
  takes_as_cells(pasted: string): boolean;
  open_cells(pasted: string): void;
  open_files(names: string[]): void;
  needs_reader_for(names: Iterable<string>): boolean;
  kept_files(): Iterable<string>;
  prepare_to_save(): void;
  frame(rows: number, columns: number): string;
}
