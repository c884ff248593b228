// The address after the `#`, which both the page and its visitor change. A followed link changes it at
// once but is told of later, and a timer of ours may come in between.

/** The last address that the page has heard of, or written. */
let knownHash = location.hash;

/** A `+` in it is a plus, as in `1e+3`. */
export const addressed = () => new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));

/** @param {() => void} follow */
export function whenLinkIsFollowed(follow) {
  knownHash = location.hash;
  window.addEventListener("hashchange", () => {
    knownHash = location.hash;
    follow();
  });
}

/** @param {"pushState" | "replaceState"} how @param {string} hash */
function writeUnlessLinkWaits(how, hash) {
  if (location.hash !== knownHash) return;
  history[how](null, "", hash);
  knownHash = location.hash;
}

/** Browsers limit how often it may be written, even with the same text. @param {string} hash */
export function replaceAddress(hash) {
  if (hash !== location.hash) writeUnlessLinkWaits("replaceState", hash);
}

/** Back leads to the one before. @param {string} hash */
export const pushAddress = (hash) => writeUnlessLinkWaits("pushState", hash);
