import type { Reporter } from "../../elements/host";
import type { TestFiles } from "../../generated/core";
import type { PageWords } from "../../i18n/page";
import type { Look } from "../section";

/** What a topic is given to draw itself with. */
export interface Desk extends Reporter {
  readonly clinic: PageWords["clinic"];
  readonly files: TestFiles;
  readonly look: Look;
}
