export type Command = "play" | "pause" | "step" | "save" | "close";

const channel = new MessageChannel();

/** Lets waiting messages in. Unlike a timer or an animation frame, it is not slowed down in a hidden tab. */
export function yieldToMessages(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** What the page has asked of a run. Commands arrive at any time, and the run reads them between its events. */
export class RunControl {
  playing = false;
  /** Single updates still to do. */
  steps = 0;
  wantsSave = false;
  closed = false;
  /** Work that needs the run to stand still. */
  readonly errands: (() => Promise<void>)[] = [];
  private wake = (): void => {};

  give(command: Command): void {
    if (command === "save") this.wantsSave = true;
    else {
      this.playing = command === "play";
      this.steps = command === "step" ? this.steps + 1 : 0;
      this.closed ||= command === "close";
    }
    this.wake();
  }

  atRest<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.errands.push(() => work().then(resolve, reject));
      this.wake();
    });
  }

  get moving(): boolean {
    return !this.closed && (this.playing || this.steps > 0);
  }

  /** Waits until there is something to do. */
  async idle(): Promise<void> {
    while (!this.moving && !this.closed && this.errands.length === 0) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }
}
