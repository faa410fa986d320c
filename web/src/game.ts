// Passes each event to Python, hands the frame that comes back to the view, and saves.

import type { App } from "./app";
import { BackButton } from "./back-button";
import { addToLog, endComposition, onTyping } from "./controls";
import { Display } from "./display";
import { page } from "./elements";
import { followFingers } from "./fingers";
import type { Frame, Labels } from "./frame";
import { Keypad } from "./keypad";
import { remember } from "./notes";
import { update } from "./offline-copy";
import type { Python } from "./python";
import { onVoices } from "./speech";
import type { Saves } from "./storage";
import { onFiles, onPaste } from "./transfers";
import { showStopped, showWarning, View } from "./view";

export const PLAIN_MODE = "hangwords-plain";
// Nobody sees a shorter wait than this, so keys that are pressed during one were meant to count.
const UNSEEN_WAIT = 333; // Milliseconds.
const KEYS_PASSED_ON = new Map([
  ["Escape", "\x1b"],
  ["Tab", "\t"],
]);

export class Game {
  private readonly view: View;
  private readonly backButton: BackButton;
  private isRunning = true;
  private labels: Labels | null = null;
  private trouble = ""; // With the last file or link. It is shown until the next step.
  private redrawTimer = 0;
  private endOfLongWait = 0;

  constructor(
    private readonly python: Python,
    private readonly app: App,
    private readonly saves: Saves,
    isPlain: boolean,
  ) {
    const press = (data: string) => this.step(() => app.press(data));
    const display = new Display(press);
    followFingers(display, (row, column) => this.step(() => app.tap(row, column)), press);
    const keypad = new Keypad((row, place) => {
      endComposition();
      this.step(() => app.press_button(row, place));
    });
    this.view = new View(display, keypad, isPlain);
    this.backButton = new BackButton((screens) => this.step(() => app.go_back(screens)));
  }

  start(lacksReader: boolean): void {
    if (matchMedia("(pointer: coarse)").matches) {
      this.useTouch();
    }
    onVoices((voices) => this.app.use_voices(voices));
    this.listenToTheWindow();
    this.listenToTheControls();
    this.openLink();
    this.checkOwner();
    if (lacksReader) {
      this.warnOf("no_workbook_reader");
    }
  }

  private listenToTheWindow(): void {
    for (const kind of ["keydown", "mousedown", "click"]) {
      window.addEventListener(kind, (event) => this.dropIfFromAWait(event), { capture: true });
    }
    window.addEventListener("hashchange", () => {
      if (location.hash) {
        this.openLink();
      }
    });
    window.addEventListener("storage", () => this.checkOwner());
    window.addEventListener("click", (event) => {
      if (event.pointerType === "touch" && !this.view.isTouched) {
        this.useTouch(); // It is a laptop with a touch screen.
        this.redraw();
      }
    });
    new ResizeObserver(() => this.redraw()).observe(page.screen);
    onFiles((files) => this.openFiles(files));
    onPaste((text) => {
      const isCells = this.isRunning && this.app.takes_as_cells(text);
      if (isCells) {
        this.step(() => this.app.open_cells(text));
      }
      return isCells;
    });
  }

  private useTouch(): void {
    this.view.isTouched = true;
    this.app.use_touch();
  }

  /** The browser keeps what is pressed while Python loads a list, and hands it over afterwards. */
  private dropIfFromAWait(event: Event): void {
    if (event.timeStamp < this.endOfLongWait) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private listenToTheControls(): void {
    onTyping(() => {
      if (!this.view.isPlain) {
        this.step(() => this.app.retype(page.field.value));
      }
    });
    page.field.addEventListener("keydown", (event) => {
      const code = KEYS_PASSED_ON.get(event.key); // A tablet may have a real keyboard too.
      if (code && !event.shiftKey && !event.isComposing && !this.view.isPlain) {
        event.preventDefault();
        this.step(() => this.app.press(code));
      }
    });
    page.typing.addEventListener("submit", (event) => {
      event.preventDefault();
      endComposition();
      const line = page.field.value;
      if (this.view.isPlain && page.field.type !== "password") {
        addToLog([`${page.prompt.textContent} ${line}`]);
      }
      this.step(() => this.app.submit(line));
    });
    page.switchMode.addEventListener("click", () => {
      this.view.isPlain = !this.view.isPlain;
      remember(PLAIN_MODE, this.view.isPlain ? "yes" : "");
      this.app.restart(this.view.isPlain);
      this.openLink();
    });
    page.playHere.addEventListener("click", () => location.reload());
  }

  /** Open the link in the address, if there is one. */
  private openLink(): void {
    const link = location.hash.slice(1);
    let isRefused = false;
    this.step(() => {
      isRefused = link !== "" && !this.app.open_link(link);
    });
    this.view.focus();
    if (isRefused) {
      this.tryNewerBuild();
    }
  }

  /** A link that makes no sense to this build may have been made by a newer one. */
  private async tryNewerBuild(): Promise<void> {
    this.warnOf("updating");
    const hasNewerBuild = await update();
    if (this.trouble !== this.labels?.updating || !this.isRunning) {
      return; // The player has gone on to something else.
    }
    this.trouble = "";
    this.updateWarning();
    if (hasNewerBuild && this.saves.isWorking) {
      location.reload();
    }
  }

  private async openFiles(files: File[]): Promise<void> {
    if (files.length === 0 || !this.isRunning) {
      return;
    }
    let names: string[];
    try {
      names = await this.python.receive(files, this.app.largest_file);
    } catch (error) {
      console.warn(error);
      this.warnOf("unreadable_file");
      return;
    }
    if (this.app.needs_reader_for(names) && !(await this.python.loadWorkbookReader())) {
      this.warnOf("no_workbook_reader");
      return;
    }
    this.step(() => this.app.open_files(names));
    this.view.focus();
  }

  private step(act: () => void): void {
    this.checkOwner();
    this.trouble = "";
    this.drawAndSaveAfter(act);
  }

  /** Plain mode is never redrawn, since it would say its lines again. */
  private redraw(): void {
    if (!this.view.isPlain) {
      this.drawAndSaveAfter(() => {}); // The end of an animation can move the game on.
    }
  }

  /** After an error Python may be in any state, so the game stops, and nothing more is saved. */
  private drawAndSaveAfter(act: () => void): void {
    if (!this.isRunning) {
      return;
    }
    try {
      const start = performance.now();
      act();
      if (this.draw().has_loaded && performance.now() - start > UNSEEN_WAIT) {
        this.endOfLongWait = performance.now();
      }
      this.app.prepare_to_save();
      this.save();
    } catch (error) {
      console.error(error);
      this.stop(this.labels?.crashed);
    }
  }

  private async save(): Promise<void> {
    page.game.dataset.saving = "yes"; // The tests wait for this to go.
    await this.saves.save();
    if (!this.saves.isBusy) {
      delete page.game.dataset.saving;
      this.updateWarning();
    }
  }

  private checkOwner(): void {
    if (this.labels && this.isRunning && this.saves.hasGivenUpItsGames) {
      this.stop(this.labels.other_tab);
    }
  }

  private stop(why: string | undefined): void {
    this.isRunning = false;
    showStopped(why);
  }

  private draw(): Frame {
    const frame: Frame = JSON.parse(this.app.frame(...this.view.arrange()));
    this.labels = frame.labels;
    this.view.show(frame);
    this.backButton.follow(frame.depth);
    clearTimeout(this.redrawTimer);
    page.game.dataset.moving = frame.panel?.redraw_in ? "yes" : ""; // The tests wait for its end.
    if (frame.panel?.redraw_in) {
      this.redrawTimer = setTimeout(() => this.redraw(), frame.panel.redraw_in);
    }
    return frame;
  }

  private warnOf(trouble: keyof Labels): void {
    this.trouble = this.labels?.[trouble] ?? "";
    this.updateWarning();
  }

  private updateWarning(): void {
    const notSaving = this.saves.isWorking ? "" : this.labels?.not_saving;
    showWarning(this.trouble || notSaving || "");
  }
}
