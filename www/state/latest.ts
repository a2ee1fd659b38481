/** Work of which only the newest matters: starting again aborts what came before. */
export class Latest {
  #controller: AbortController | undefined;

  restart(): AbortSignal {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop(): void {
    this.#controller?.abort();
  }
}
