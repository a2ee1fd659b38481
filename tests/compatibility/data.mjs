// Asks MDN's compatibility data whether the oldest supported browsers have a feature.

import { createRequire } from "node:module";
import { OLDEST } from "../../www/api/support.ts";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = {
  ...OLDEST,
  chrome_android: OLDEST.chrome,
  webview_android: OLDEST.chrome,
  safari_ios: OLDEST.safari,
};

const isAtMost = (version, limit) =>
  typeof version === "string" &&
  /\d/.test(version) &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The browsers without `feature`. One that wants a prefix has it if that is among `prefixes`. */
export function browsersWithout(feature, prefixes = []) {
  const { support } = feature?.__compat ?? {};
  const lacks = ([browser, oldest]) =>
    ![support[browser]]
      .flat()
      .some(
        (entry) =>
          isAtMost(entry.version_added, oldest) &&
          !isAtMost(entry.version_removed, oldest) &&
          !entry.flags &&
          !entry.alternative_name &&
          (!entry.prefix || prefixes.includes(entry.prefix)),
      );
  return support
    ? Object.entries(BROWSERS)
        .filter(lacks)
        .map(([browser]) => browser)
    : [];
}

/** A finding, if each of the features that `name` may stand for is too new. */
export function tooNew(name, features, prefixes) {
  const known = features.filter((feature) => feature?.__compat);
  const lacking = known.map((feature) => browsersWithout(feature, prefixes));
  return known.length > 0 && lacking.every((browsers) => browsers.length > 0)
    ? [{ name, browsers: lacking[0] }]
    : [];
}

/** Every feature under `tree`, at any depth, whose key is `name`. */
export function named(tree, name) {
  return Object.entries(tree).flatMap(([key, branch]) =>
    key === "__compat" ? [] : [...(key === name ? [branch] : []), ...named(branch, name)],
  );
}
