// Passes each event to Python, draws the frame that comes back, and saves.

import { addToLog, drawField, drawKeypad } from "./controls";
import { Display } from "./display";
import { page } from "./elements";
import type { Frame, Labels } from "./frame";
import type { App, Python } from "./python";
import { remember, type Saves } from "./storage";
import { copyFromBox, onFiles, onPaste, saveAsFile } from "./transfers";

export const PLAIN_MODE = "hangwords-plain";

export class Game {
  private readonly display = new Display((data) => this.step(() => this.app.press(data)));
  private isTouched = matchMedia("(pointer: coarse)").matches;
  private labels: Labels | null = null;
  private trouble = ""; // With the last file. It is shown until the next step.
  private redrawTimer = 0;

  constructor(
    private readonly python: Python,
    private readonly app: App,
    private readonly saves: Saves,
    private isPlain: boolean,
  ) {}

  start(lacksReader: boolean): void {
    this.listenToTheWindow();
    this.listenToTheControls();
    this.openLink();
    this.checkOwner();
    if (lacksReader) {
      this.warnOf("no_workbook_reader");
    }
  }

  private listenToTheWindow(): void {
    window.addEventListener("hashchange", () => this.openLink());
    window.addEventListener("storage", () => this.checkOwner());
    window.addEventListener("click", (event) => {
      if (event.pointerType === "touch" && !this.isTouched) {
        this.isTouched = true; // It is a laptop with a touch screen.
        this.redraw();
      }
    });
    window.visualViewport?.addEventListener("resize", fitAboveKeyboard);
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

  private listenToTheControls(): void {
    page.screen.addEventListener("click", () => this.focus());
    page.field.addEventListener("input", () => {
      if (!this.isPlain) {
        this.step(() => this.app.retype(page.field.value));
      }
    });
    page.typing.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = page.field.value;
      if (this.isPlain && page.field.type !== "password") {
        addToLog([`${page.prompt.textContent} ${line}`]);
      }
      this.step(() => this.app.submit(line));
    });
    page.copyable.addEventListener("focus", () => page.copyable.select());
    page.switchMode.addEventListener("click", () => {
      this.isPlain = !this.isPlain;
      remember(PLAIN_MODE, this.isPlain ? "yes" : "");
      this.app.restart(this.isPlain);
      this.openLink();
    });
    page.playHere.addEventListener("click", () => location.reload());
  }

  private get isRunning(): boolean {
    return page.stopped.hidden === true;
  }

  /** Open the link in the address, if there is one. */
  private openLink(): void {
    const link = location.hash.slice(1);
    this.step(() => {
      if (link) {
        this.app.open_link(link);
      }
    });
    this.focus();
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
    this.focus();
  }

  private step(act: () => void): void {
    this.checkOwner();
    this.trouble = "";
    this.unlessStopped(() => {
      act();
      this.draw();
      this.app.prepare_to_save();
      this.save();
    });
  }

  /** Plain mode is never redrawn, since it would say its lines again. */
  private redraw(): void {
    if (!this.isPlain) {
      this.unlessStopped(() => this.draw());
    }
  }

  /** After an error Python may be in any state, so the game stops, and nothing more is saved. */
  private unlessStopped(work: () => void): void {
    if (!this.isRunning) {
      return;
    }
    try {
      work();
    } catch (error) {
      console.error(error);
      this.stop(this.labels?.crashed);
    }
  }

  private async save(): Promise<void> {
    page.game.dataset.saving = "yes";
    await this.saves.save();
    if (!this.saves.isBusy) {
      delete page.game.dataset.saving;
      this.showWarning();
    }
  }

  private checkOwner(): void {
    if (this.labels && this.isRunning && this.saves.hasGivenUpItsGames) {
      this.stop(this.labels.other_tab);
    }
  }

  private stop(why: string | undefined): void {
    page.game.hidden = true;
    page.stopped.hidden = false;
    page.whyStopped.textContent = why ?? page.failure.textContent;
    page.playHere.hidden = why === undefined;
    page.playHere.focus();
  }

  private draw(): void {
    const hasKeypad = this.isTouched && !this.isPlain;
    page.game.classList.toggle("has-keypad", hasKeypad);
    page.keypad.hidden = !hasKeypad;
    page.screen.hidden = this.isPlain;
    page.log.hidden = !this.isPlain;

    const frame: Frame = JSON.parse(this.app.frame(...this.display.room(hasKeypad)));
    this.showLabelsAndColours(frame);
    page.copyable.hidden = !frame.copyable;
    page.copyable.value = frame.copyable;
    const hadField = !page.typing.hidden;
    drawField(hasKeypad || this.isPlain ? frame.field : null, this.isPlain);

    clearTimeout(this.redrawTimer);
    if (frame.panel === null) {
      addToLog(frame.lines);
    } else {
      this.display.draw(frame.panel, frame.look, frame.labels.terminal);
      if (frame.panel.redraw_in !== null) {
        this.redrawTimer = setTimeout(() => this.redraw(), frame.panel.redraw_in);
      }
      if (hasKeypad) {
        this.display.keepKeyboardDown();
        drawKeypad(frame.panel.keypad, (row, place) => this.step(() => this.app.tap(row, place)));
      }
    }
    if (hadField !== !page.typing.hidden) {
      this.focus();
    }
    this.carryOutRequests(frame);
  }

  private showLabelsAndColours({ labels, look }: Frame): void {
    if (
      labels.language !== this.labels?.language ||
      labels.switch_mode !== this.labels.switch_mode
    ) {
      document.documentElement.lang = labels.language;
      page.switchMode.textContent = labels.switch_mode;
      page.licences.textContent = labels.licences;
      page.playHere.textContent = labels.play_here;
      page.copyable.ariaLabel = labels.copyable;
    }
    this.labels = labels;
    document.documentElement.style.setProperty("--colour", look.colour);
    document.documentElement.style.setProperty("--paper", look.paper);
  }

  private carryOutRequests(frame: Frame): void {
    if (frame.copies) {
      copyFromBox(() => this.focus());
    }
    if (frame.download) {
      saveAsFile(frame.download);
    }
    if (frame.wants_files) {
      page.files.click();
    }
    if (frame.has_used_link) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  private warnOf(trouble: keyof Labels): void {
    this.trouble = this.labels?.[trouble] ?? "";
    this.showWarning();
  }

  private showWarning(): void {
    const warning = this.trouble || (this.saves.isWorking ? "" : (this.labels?.not_saving ?? ""));
    if (page.warning.textContent !== warning) {
      page.warning.textContent = warning; // A screen reader says it each time that it is set.
    }
  }

  private focus(): void {
    if (page.typing.hidden) {
      this.display.focus();
    } else {
      page.field.focus();
    }
  }
}

/** Safari lays its keyboard over the page, where other browsers make the page smaller. */
function fitAboveKeyboard(): void {
  const view = window.visualViewport;
  if (view) {
    document.documentElement.style.setProperty("--height", `${view.height * view.scale}px`);
  }
}
