import { MazeElement } from "../elements/maze/element";
import { TourElement } from "../elements/tour/element";

// A page may load the script twice.
if (!customElements.get("gridwalk-maze")) {
  customElements.define("gridwalk-maze", MazeElement);
  customElements.define("gridwalk-tour", TourElement);
}
