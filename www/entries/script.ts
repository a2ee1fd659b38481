// dist/gridwalk.js: defines the elements and `window.gridwalk`.

// In an old browser the elements' code may throw as it loads, so it comes last. Behind a `require`
// it would be safe anywhere, but would be parsed twice.
import "./explain";
import "./global";
import "./define";
