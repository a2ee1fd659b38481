// The edits that are proposed for a program, and the builds that run them.

import type { Edit } from "../../generated/core";
import { type Proposed, propose } from "../edits";
import { readCpp } from "../edits/cpp";
import { probingEdit } from "../edits/probes";
import { applied } from "../edits/proposal";
import type { Source } from "../edits/source";
import type { Proposing } from "../sandbox/protocol";
import { compileBare, type Program, type Subject } from "./compile";
import { placesOf, switched } from "./switches";
import { Refusal } from "./tool";

/** Some edits do not compile. Each try leaves out those that the last one complained of. */
const MOST_TRIES = 4;

export class EditedPrograms {
  readonly edits: Edit[];
  readonly #subject: Subject;
  readonly #checks: "bounds" | "none";
  readonly #source: Source;
  readonly #proposed: Proposed[];
  #switched: { program: Program | undefined; edits: Set<number> } | undefined;
  /** The last edit that had a build of its own. */
  #single: { edit: number; program: Program | undefined } | undefined;

  constructor(subject: Subject, { clues, band }: Proposing) {
    const source = readCpp(subject.written, subject.isC);
    this.#subject = subject;
    this.#checks = clues.strayed === undefined ? "none" : "bounds";
    this.#source = source;
    this.#proposed = band
      ? propose(source, clues, band, (one) => one.needsBuild || placesOf(source, one) !== undefined)
      : [];
    this.edits = band ? this.#proposed.map(({ edit }) => edit) : [probingEdit(source)];
  }

  async #compile(written: string): Promise<Program | Refusal> {
    return compileBare({ ...this.#subject, written }, this.#checks).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
  }

  async #buildSwitched(): Promise<{ program: Program | undefined; edits: Set<number> }> {
    const proposals = new Map(this.#proposed.map(({ proposal }, edit) => [edit, proposal]));
    for (const [edit, { needsBuild }] of proposals) if (needsBuild) proposals.delete(edit);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { text, editsAt } = switched(this.#source, proposals);
      const built = await this.#compile(text);
      if (!(built instanceof Refusal)) return { program: built, edits: new Set(proposals.keys()) };
      const refused = built.complaints.flatMap(({ line }) => editsAt(line ?? 0));
      // With no edit to blame, the likelier half may still build.
      const dropped =
        refused.length > 0 ? refused : [...proposals.keys()].slice(proposals.size / 2);
      for (const edit of dropped) proposals.delete(edit);
    }
    return { program: undefined, edits: new Set() };
  }

  /** `undefined` if the edit does not compile. */
  async programWith(edit: number): Promise<Program | undefined> {
    const proposed = this.#proposed[edit];
    if (proposed?.proposal.needsBuild) {
      if (this.#single?.edit !== edit) {
        const built = await this.#compile(applied(this.#subject.written, proposed.edit));
        this.#single = { edit, program: built instanceof Refusal ? undefined : built };
      }
      return this.#single.program;
    }
    this.#switched ??= await this.#buildSwitched();
    return this.#switched.edits.has(edit) ? this.#switched.program : undefined;
  }
}
