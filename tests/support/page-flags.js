import { TEST_FLAGS } from './chromium.js';

/** Chromium heeds only the last `--disable-features`, so ours must repeat Playwright's. */
const PLAYWRIGHT_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'msForceBrowserSignIn',
  'msEdgeUpdateLaunchServicesPreferredVersion',
];

/** Web pages of Chromium's own, which every new window loads for an address bar that nobody sees. */
const ADDRESS_BAR_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** For tests that open many pages. They spare work that is Chromium's, and none that is Midge's. */
export const PAGE_FLAGS = [
  ...TEST_FLAGS,
  // Text and boxes are painted sooner by the processor itself than through SwiftShader.
  '--disable-gpu-rasterization',
  `--disable-features=${[...PLAYWRIGHT_FEATURES, ...ADDRESS_BAR_FEATURES]}`,
];
