// The terminal: xterm.js with exactly one panel's rows and columns, in the largest font that fits.

import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/xterm";
import { page } from "./elements";
import type { Look, Panel } from "./frame";

const FONT = '"Hangwords Mono"';
// The size of one cell, as a share of the font's size.
const CELL_WIDTH = 0.603;
const CELL_HEIGHT = 1.165;
// A larger layout is used only if its text is this many pixels high. A tablet is held closer.
const READABLE_FONT = 18;
const READABLE_IN_THE_HAND = 14;
const SMALLEST_FONT = 5;
// What a terminal sends when the mouse wheel is turned.
const WHEEL_UP = "\x1b[<64;1;1M";
const WHEEL_DOWN = "\x1b[<65;1;1M";
const HIDE_CURSOR_AND_MARK_PASTES = "\x1b[?25l\x1b[?2004h";
const NEVER_WRAP = "\x1b[?7l";

export async function loadFonts(): Promise<void> {
  await Promise.all([document.fonts.load(`1em ${FONT}`), document.fonts.load(`bold 1em ${FONT}`)]);
}

export class Display {
  private readonly terminal = new Terminal({
    allowProposedApi: true, // For the widths of emoji.
    fontFamily: `${FONT}, monospace`,
    drawBoldTextInBrightColors: false,
    scrollback: 0,
  });

  constructor(onData: (data: string) => void) {
    const terminal = this.terminal;
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    terminal.open(page.terminal);
    terminal.write(HIDE_CURSOR_AND_MARK_PASTES + NEVER_WRAP);
    terminal.attachCustomKeyEventHandler((event) => !isForTheBrowser(event));
    terminal.onData(onData);
    followSwipes(onData);
  }

  /** How many rows and columns of readable text there is room for. */
  room(isInTheHand: boolean): [number, number] {
    const font = isInTheHand ? READABLE_IN_THE_HAND : READABLE_FONT;
    return [
      Math.floor(page.screen.clientHeight / (font * CELL_HEIGHT)),
      Math.floor(page.screen.clientWidth / (font * CELL_WIDTH)),
    ];
  }

  draw(panel: Panel, look: Look, label: string): void {
    const terminal = this.terminal;
    if (terminal.options.theme?.background !== look.paper) {
      terminal.options.theme = { foreground: look.colour, background: look.paper };
    }
    terminal.options.fontSize = fontSizeFor(panel);
    terminal.resize(panel.columns, panel.rows);
    terminal.write(panel.codes);
    terminal.textarea?.setAttribute("aria-label", label);
  }

  /** On a touch screen, a tap on the panel must not bring up the device's keyboard. */
  keepKeyboardDown(): void {
    this.terminal.textarea?.setAttribute("inputmode", "none");
  }

  focus(): void {
    this.terminal.focus();
  }
}

function fontSizeFor(panel: Panel): number {
  // A row is a whole number of pixels high, and xterm.js may round it up.
  const rowHeight = Math.floor(page.screen.clientHeight / panel.rows) - 1;
  const columnWidth = page.screen.clientWidth / panel.columns;
  return Math.max(SMALLEST_FONT, Math.min(rowHeight / CELL_HEIGHT, columnWidth / CELL_WIDTH));
}

/** Shortcuts such as paste, reload and zoom keep working, and Shift+Tab leaves the terminal. */
function isForTheBrowser(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // With Alt, it is AltGr.
  const isFunctionKey = /^F\d+$/.test(event.key);
  return isShortcut || isFunctionKey || (event.key === "Tab" && event.shiftKey);
}

/** A finger that moves up or down the panel scrolls it, as the mouse wheel does. */
function followSwipes(onData: (data: string) => void): void {
  const step = READABLE_FONT * CELL_HEIGHT;
  let lastY = 0;
  page.screen.addEventListener("pointerdown", (event) => {
    lastY = event.clientY;
  });
  page.screen.addEventListener("pointermove", (event) => {
    const steps = Math.trunc((event.clientY - lastY) / step);
    if (event.pointerType === "touch" && steps !== 0) {
      lastY += steps * step;
      onData((steps > 0 ? WHEEL_UP : WHEEL_DOWN).repeat(Math.abs(steps)));
    }
  });
}
