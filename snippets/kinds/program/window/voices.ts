/** Keeps playing just those sounds that Python says a program's mixer is. */

import type { View } from "../../../page/game/kind";
import { speaker } from "../../../page/game/speaker";
import type { News, Voice } from "../../../page/protocol";
import { listOf } from "../../../page/status";
import { Clips } from "./clips";
import { Playing } from "./playing";

const MOST_VOICES = 64;
const LATE_SECONDS = 0.25; // a sound that began less long ago than this is played whole

export class Voices {
  private readonly clips = new Clips();
  private readonly playing = new Map<number, Playing>();
  /** How far ahead of a slow run each had got when it was paused, so that it goes on from there. */
  private readonly leads = new Map<number, number>();
  private readonly unplayable = new Set<string>();
  private tick = 0;

  constructor(private readonly view: View) {}

  /** Takes the project's files, in Base64 by path. */
  take(files: Map<string, string>): void {
    this.clips.files = files;
    this.forgetUnplayable();
  }

  hear({ voices, position: { tick, flying, state, stale } }: News): void {
    if (tick < this.tick) this.forgetUnplayable();
    this.tick = tick;
    this.clips.note(voices);
    const output = speaker();
    if (!output) this.hush();
    // Python has no news of them in the middle of a slow tick.
    else if (!(flying && state === "playing" && stale))
      this.follow(voices.slice(0, MOST_VOICES), output);
  }

  hush(but: Voice[] = []): void {
    for (const [number, playing] of this.playing) {
      if (but.some((voice) => voice.number === number)) continue;
      this.leads.set(number, playing.lead);
      playing.stop();
      this.playing.delete(number);
    }
    for (const number of [...this.leads.keys()].slice(0, -MOST_VOICES)) this.leads.delete(number);
  }

  private follow(voices: Voice[], output: AudioNode): void {
    this.hush(voices);
    for (const voice of voices)
      (this.playing.get(voice.number) ?? this.begin(voice, output)).follow(voice);
  }

  private begin(voice: Voice, output: AudioNode): Playing {
    const { number, seconds, file } = voice;
    const lead = this.leads.get(number) ?? (seconds < LATE_SECONDS ? -seconds : 0);
    const playing = new Playing(voice, lead, output);
    this.playing.set(number, playing);
    playing.start(this.clips).catch(() => this.tellOfUnplayable(file));
    return playing;
  }

  private tellOfUnplayable(file: string): void {
    const name = file ? `\`${file.replaceAll("`", "'")}\`` : "a sound that the game made";
    if (this.unplayable.has(name)) return;
    this.unplayable.add(name);
    const which = listOf([...this.unplayable]);
    const they = this.unplayable.size > 1 ? "they are" : "it is";
    this.view.tell(`This browser cannot play ${which}, so ${they} silent. An MP3 plays anywhere.`);
  }

  private forgetUnplayable(): void {
    if (this.unplayable.size) this.view.tell("");
    this.unplayable.clear();
  }
}
