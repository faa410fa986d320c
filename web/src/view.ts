// Shows a frame on the page, and carries out what it asks for.

import { addToLog, drawField, drawKeypad } from "./controls";
import type { Display } from "./display";
import { page } from "./elements";
import type { Frame, Labels, Look } from "./frame";
import { copyFromBox, saveAsFile } from "./transfers";

export class View {
  isTouched = matchMedia("(pointer: coarse)").matches;

  constructor(
    private readonly display: Display,
    private readonly onTap: (row: number, place: number) => void,
    public isPlain: boolean,
  ) {
    window.visualViewport?.addEventListener("resize", fitAboveKeyboard);
    page.screen.addEventListener("click", () => this.focus());
    page.copyable.addEventListener("focus", () => page.copyable.select());
  }

  private get hasKeypad(): boolean {
    return this.isTouched && !this.isPlain;
  }

  /** Show the parts that are in use, and return the rows and columns that are left for a panel. */
  arrange(): [number, number] {
    page.game.classList.toggle("has-keypad", this.hasKeypad);
    page.keypad.hidden = !this.hasKeypad;
    page.screen.hidden = this.isPlain;
    page.log.hidden = !this.isPlain;
    return this.display.room(this.hasKeypad);
  }

  show(frame: Frame): void {
    showLabels(frame.labels);
    showColours(frame.look);
    page.copyable.hidden = !frame.copyable;
    page.copyable.value = frame.copyable;
    const fieldWasHidden = page.typing.hidden;
    drawField(this.hasKeypad || this.isPlain ? frame.field : null, this.isPlain);

    if (frame.panel === null) {
      addToLog(frame.lines);
    } else {
      this.display.draw(frame.panel, frame.look, frame.labels.terminal);
      if (this.hasKeypad) {
        this.display.keepKeyboardDown();
        drawKeypad(frame.panel.keypad, this.onTap);
      }
    }
    if (page.typing.hidden !== fieldWasHidden) {
      this.focus();
    }
    this.carryOutRequests(frame);
  }

  focus(): void {
    if (page.typing.hidden) {
      this.display.focus();
    } else {
      page.field.focus();
    }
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
}

export function showWarning(text: string): void {
  setText(page.warning, text);
}

/** Put the reason in place of the game. Without one, the game never got as far as its words. */
export function showStopped(why: string | undefined): void {
  page.game.hidden = true;
  page.stopped.hidden = false;
  page.whyStopped.textContent = why ?? page.failure.textContent;
  page.playHere.hidden = why === undefined;
  page.playHere.focus();
}

function showLabels(labels: Labels): void {
  document.documentElement.lang = labels.language;
  setText(page.switchMode, labels.switch_mode);
  setText(page.licences, labels.licences);
  setText(page.playHere, labels.play_here);
  page.copyable.ariaLabel = labels.copyable;
}

function showColours(look: Look): void {
  document.documentElement.style.setProperty("--colour", look.colour);
  document.documentElement.style.setProperty("--paper", look.paper);
}

/** A screen reader may say a text again each time that it is set, even to the same. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** Safari lays its keyboard over the page, where other browsers make the page smaller. */
function fitAboveKeyboard(): void {
  const view = window.visualViewport;
  if (view) {
    document.documentElement.style.setProperty("--height", `${view.height * view.scale}px`);
  }
}
