// Tells a figure's `Visibility` when the element comes on screen and when it leaves.

import type { LitElement, ReactiveController } from "lit";
import { dismissIdleWorker } from "../api/workers";
import type { Visibility } from "../state/visibility";
import { ancestorsOf } from "./surroundings";

let figuresInPage = 0;

export class Presence implements ReactiveController {
  readonly #host: LitElement;
  readonly #visibility: Visibility;
  #isInViewport = false;
  readonly #viewport = new IntersectionObserver((entries) => {
    this.#isInViewport = entries.at(-1)?.isIntersecting ?? false;
    this.#update();
  });
  // Slide decks leave the next slide in place, marked hidden and made transparent.
  readonly #hiding = new MutationObserver(() => this.#update());

  constructor(host: LitElement, visibility: Visibility) {
    this.#host = host;
    this.#visibility = visibility;
  }

  hostConnected(): void {
    figuresInPage++;
    this.#viewport.observe(this.#host);
    for (const node of ancestorsOf(this.#host))
      this.#hiding.observe(node, { attributeFilter: ["hidden"] });
  }

  hostDisconnected(): void {
    this.#viewport.disconnect();
    this.#hiding.disconnect();
    this.#isInViewport = false;
    this.#update();
    if (--figuresInPage === 0) dismissIdleWorker();
  }

  #update(): void {
    this.#visibility.isOnScreen = this.#isInViewport && !this.#host.closest("[hidden]");
  }
}
