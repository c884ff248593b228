// The reader's choices, kept in the browser. A later format gets a key of its own.

const SETTINGS_KEY = "recursee.viewer.1";

const USUAL_SETTINGS = {
  isProjector: false,
  isPredicting: false,
  isBesideLoop: false,
  isByLine: false,
  showsFuture: true,
  speed: 1,
  theme: "auto",
  /** A language of code, by the one that a run opens in, so that `--code` still counts. @type {Record<string, string>} */
  codes: {},
  /** Whether a pane is shown, by its name and the layout, where the reader has said. @type {Record<string, boolean>} */
  panes: {},
};

/** @typedef {typeof USUAL_SETTINGS} Settings */

/**
 * A field that is missing, or of another type, is as in `usual`.
 * @template {Record<string, unknown>} Kept
 * @param {Record<string, unknown>} given @param {Kept} usual @returns {Kept}
 */
export function withUsual(given, usual) {
  const pairs = Object.entries(usual).map(([field, value]) => [field, typeof given[field] === typeof value ? given[field] ?? value : value]);
  return Object.fromEntries(pairs);
}

/** @returns {Settings} */
function storedSettings() {
  try {
    return withUsual(JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "{}"), USUAL_SETTINGS);
  } catch {
    return USUAL_SETTINGS;
  }
}

export const settings = { ...storedSettings() };

/** Says whether the browser has kept them. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
    return true;
  } catch {
    return false;
  }
}

export const hidesFuture = () => settings.isPredicting || !settings.showsFuture;
