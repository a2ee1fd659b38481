// How Chromium is started for the tests.

/** Each new window would load its address bar as web pages, which costs more than most tests do. */
const COSTLY = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/** Chromium reads only the last --disable-features, so Playwright's own are given again. */
const PLAYWRIGHTS = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

/** Drawing and fetching stay in the browser's process, which saves the messages between them. */
const FEWER_PROCESSES = [
  "--disable-gpu",
  "--in-process-gpu",
  // The second is Playwright's own.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

/** The headless shell has no handler for a fault in WebAssembly's memory, and would lose the tab. */
export const CHECKED_MEMORY = "--js-flags=--wasm-enforce-bounds-checks";

export const launchOptions = (...args) => ({
  executablePath: process.env.GRIDWALK_BROWSER,
  args: [
    ...FEWER_PROCESSES,
    CHECKED_MEMORY,
    `--disable-features=${[...COSTLY, ...PLAYWRIGHTS]}`,
    ...args,
  ],
});
