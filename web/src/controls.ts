// What stands beside the terminal: the keypad, the field for typing, and plain mode's log.
// The game's texts only ever go into `textContent` or `value`, so none can become markup.

import { page } from "./elements";
import type { Button, Field } from "./frame";

const LONGEST_LETTER = 4; // A letter with its marks, such as [A].
const LONGEST_LOG = 200; // Paragraphs.

let drawnKeypad = "";

export function drawKeypad(rows: Button[][], onTap: (row: number, place: number) => void): void {
  // A button that is replaced while a finger is on it would lose the tap.
  const description = JSON.stringify(rows);
  if (description === drawnKeypad) {
    return;
  }
  drawnKeypad = description;
  page.keypad.replaceChildren();
  for (const [row, buttons] of rows.entries()) {
    const line = document.createElement("div");
    if (buttons.every((button) => button.label.length <= LONGEST_LETTER)) {
      line.className = "letters";
    }
    line.append(...buttons.map((button, place) => makeButton(button, () => onTap(row, place))));
    page.keypad.append(line);
  }
}

function makeButton(button: Button, onTap: () => void): HTMLElement {
  const element = document.createElement("button");
  element.textContent = button.label;
  element.style.color = button.look.colour;
  element.style.background = button.look.paper;
  element.addEventListener("click", onTap);
  // The focus stays in the field, or the phone's keyboard would close.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

export function drawField(field: Field | null, showsPrompt: boolean): void {
  page.typing.hidden = field === null;
  if (field === null) {
    return;
  }
  page.prompt.textContent = field.prompt;
  page.prompt.hidden = !showsPrompt;
  page.field.type = field.is_secret ? "password" : "text";
  // Setting even the same text would end a letter that is being composed.
  if (page.field.value !== field.text) {
    page.field.value = field.text;
  }
}

export function addToLog(lines: string[]): void {
  const paragraph = document.createElement("p");
  paragraph.textContent = lines.join("\n");
  page.log.append(paragraph);
  if (page.log.children.length > LONGEST_LOG) {
    page.log.firstElementChild?.remove();
  }
  paragraph.scrollIntoView();
}
