const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

export function playNotes(hertz: readonly number[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS * 3);
  }
}
