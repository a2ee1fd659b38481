const MOST_STEPS = 200;

/** Undo and redo over immutable states. */
export class History<State> {
  #past: State[] = [];
  #future: State[] = [];
  #present: State;
  #gesture: unknown;

  constructor(first: State) {
    this.#present = first;
  }

  get present(): State {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture` make one undo step. */
  record(state: State, gesture?: unknown): void {
    if (state === this.#present) return;
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#present];
    }
    this.#present = state;
    this.#future = [];
    this.#gesture = gesture;
  }

  /** Takes back `gesture`, if it was the last thing done, leaving nothing to redo. */
  abandon(gesture: unknown): void {
    if (gesture !== this.#gesture) return;
    this.undo();
    this.#future = [];
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.#present);
    this.#present = state;
    this.#gesture = undefined;
  }
}
