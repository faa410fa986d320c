// Shows a frame on the page, and carries out what it asks for.

import { dropLink } from "./back-button";
import { addToLog, drawField } from "./controls";
import { type Display, isForTheBrowser } from "./display";
import { page } from "./elements";
import type { Field, Frame, Labels, Look } from "./frame";
import type { Keypad } from "./keypad";
import { say } from "./speech";
import { copyFromBox, saveAsFile, shareFromBox } from "./transfers";

export class View {
  isTouched = false;
  private field: Field | null = null;
  private needsBox = false; // On a touch screen, the box is shown only if copying has failed.

  constructor(
    private readonly display: Display,
    private readonly keypad: Keypad,
    public isPlain: boolean,
  ) {
    window.visualViewport?.addEventListener("resize", fitAboveKeyboard);
    window.addEventListener("mousedown", keepFocus);
    page.screen.addEventListener("click", () => this.focus());
    page.copyable.addEventListener("focus", () => page.copyable.select());
    page.copyable.addEventListener("keydown", (event) => this.passOn(event));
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
    page.game.classList.toggle("is-at-home", frame.depth === 0);
    this.needsBox &&= frame.copyable !== "";
    page.copyable.hidden = !frame.copyable || (this.hasKeypad && !this.needsBox);
    page.copyable.value = frame.copyable;
    const fieldBefore = this.field;
    this.field = frame.field;
    drawField(frame.field, this.isPlain);

    if (frame.panel === null) {
      if (frame.clears_log) {
        page.log.replaceChildren();
      }
      addToLog(frame.lines);
      this.keypad.draw([], false);
    } else {
      this.display.draw(frame.panel, frame.look, frame.labels.terminal);
      if (this.hasKeypad) {
        this.display.keepKeyboardDown();
        this.keypad.draw(frame.panel.keypad, frame.field !== null);
      }
    }
    if (fieldBefore?.is_optional !== frame.field?.is_optional) {
      this.focus();
    }
    this.carryOutRequests(frame);
  }

  focus(): void {
    if (this.field === null || this.field.is_optional) {
      this.display.focus();
    } else {
      page.field.focus();
    }
  }

  /** The box cannot be typed in, so a key that is pressed there was meant for the game. */
  private passOn(event: KeyboardEvent): void {
    const isModifier = ["Shift", "Alt", "Tab"].includes(event.key);
    if (!isModifier && !isForTheBrowser(event)) {
      this.focus(); // A character then goes there by itself, but a key such as Esc does not.
      if (event.key.length > 1) {
        event.preventDefault();
        document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
      }
    }
  }

  private carryOutRequests(frame: Frame): void {
    if (frame.copies) {
      this.copy();
      if (this.isTouched) {
        shareFromBox();
      }
    }
    if (frame.utterance) {
      say(frame.utterance);
    }
    if (frame.download) {
      saveAsFile(frame.download);
    }
    if (frame.wants_files) {
      page.files.click();
    }
    if (frame.has_used_link) {
      dropLink();
    }
  }

  private async copy(): Promise<void> {
    this.needsBox = !(await copyFromBox());
    if (!this.needsBox) {
      page.copyable.hidden ||= this.hasKeypad;
      this.focus();
    }
  }
}

/** A click takes the keys from the game only where text is typed or selected. */
function keepFocus(event: MouseEvent): void {
  const holders = [page.field, page.copyable, page.log, page.stopped];
  if (!holders.some((holder) => event.composedPath().includes(holder))) {
    event.preventDefault();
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
