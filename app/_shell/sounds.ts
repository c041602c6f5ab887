import { useEffect } from "react";
import { usePreferences } from "./preferences-context";

/** A pitch that glides from one frequency to another as it fades. For `noise`, they are a low-pass filter's. */
type Note = { wave: OscillatorType | "noise"; hertz: [number, number]; seconds: number; gain: number; after?: number };

function chime(...pitches: number[]): Note[] {
  return pitches.map((pitch, step) => ({
    wave: "triangle",
    hertz: [pitch, pitch],
    seconds: 0.3,
    gain: 0.14,
    after: step * 0.11,
  }));
}

const sounds = {
  miss: [{ wave: "noise", hertz: [2200, 400], seconds: 0.28, gain: 0.13 }],
  hit: [
    { wave: "noise", hertz: [900, 90], seconds: 0.35, gain: 0.45 },
    { wave: "sine", hertz: [130, 45], seconds: 0.3, gain: 0.35 },
  ],
  sunk: [
    { wave: "noise", hertz: [1100, 50], seconds: 0.8, gain: 0.5 },
    { wave: "triangle", hertz: [220, 50], seconds: 0.8, gain: 0.25 },
  ],
  found: chime(659, 988),
  low: chime(880, 880, 880),
  won: chime(523, 659, 784, 1047),
  lost: chime(392, 330, 262),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

function playNote(context: AudioContext, { wave, hertz, seconds, gain, after = 0 }: Note): void {
  const start = context.currentTime + after;
  const end = start + seconds;
  const source = wave === "noise" ? whiteNoise(context) : new OscillatorNode(context, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
  if (pitched !== source) source.connect(pitched);
  const volume = new GainNode(context);
  pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** A second of it, which is longer than any note. Making it takes a slow phone a frame or two, so it is made once. */
let noise: AudioBuffer | undefined;

function whiteNoise(context: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise });
}

/** Browsers allow sound only after a press, so the first one wakes it. */
export function useSounds(): (sound: Sound) => void {
  const [{ sound: isOn }] = usePreferences();
  useEffect(() => {
    if (!isOn) return;
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) addEventListener(type, () => wakeAudio(), { signal: listening.signal });
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
    return () => listening.abort();
  }, [isOn]);

  return (sound) => {
    if (isOn && audio?.state === "running") for (const note of sounds[sound]) playNote(audio, note);
  };
}
