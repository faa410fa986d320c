// Says words with the browser's voices.

import type { Utterance } from "./frame";

const RATE = 0.9; // A little slower than usual, as a teacher dictates.

/** Any other voice would send the text to a remote service. Some browsers have no speech. */
function voicesOnDevice(): SpeechSynthesisVoice[] {
  return window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

/** Chrome begins to look for its voices only when it is first asked for them. */
export function lookForVoices(): void {
  voicesOnDevice();
}

/** `onChange` gets the name and the language of each voice, now and whenever they change. */
export function onVoices(onChange: (voices: string[][]) => void): void {
  const report = () => onChange(voicesOnDevice().map((voice) => [voice.name, voice.lang]));
  window.speechSynthesis?.addEventListener("voiceschanged", report);
  window.addEventListener("pagehide", () => window.speechSynthesis?.cancel());
  report();
}

/** iOS speaks only if this is called in direct answer to a tap or a key. */
export function say({ text, voice: name, tag }: Utterance): void {
  window.speechSynthesis?.cancel();
  const voice = voicesOnDevice().find((each) => each.name === name && each.lang === tag);
  if (text && voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang; // Android goes by this, and not by the voice.
    utterance.rate = RATE;
    window.speechSynthesis.speak(utterance);
  }
}
