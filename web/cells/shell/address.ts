/**
 * The settings that a reader has changed on a page. They are kept in the URL's fragment, which a
 * browser never sends to the server. The query is read too, for links written by hand.
 */
import type { Settings } from "./params.ts";
import { parseQuery } from "./settings.ts";

const placeKey = "at";
const changes = new EventTarget();
let edits: Settings | undefined;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function fromFragment(hash: string): Settings {
  const fragment = hash.slice(1);
  if (fragment.includes("=")) return parseQuery(fragment);
  return fragment ? parseQuery(`${placeKey}=${fragment}`) : {};
}

/** This page with its current settings, opening at the element `place`. */
export function pageLink(place = readEdits()[placeKey]): string {
  const entries = Object.entries(readEdits()).filter(([key]) => key !== placeKey);
  const url = new URL(location.pathname, location.href);
  if (entries.length === 0) url.hash = place ?? "";
  else
    url.hash = new URLSearchParams([...(place ? [[placeKey, place]] : []), ...entries]).toString();
  return url.href;
}

// Browsers limit how often a page may rewrite its address, and a slider can exceed that.
function scheduleWrite(): void {
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => {
    history.replaceState(history.state, "", pageLink());
  }, 100);
}

function scrollToPlace(): void {
  document.getElementById(readEdits()[placeKey] ?? "")?.scrollIntoView();
}

export function readEdits(): Settings {
  if (edits) return edits;
  edits = { ...parseQuery(location.search), ...fromFragment(location.hash) };
  if (location.hash.includes("=")) scrollToPlace();
  addEventListener("hashchange", ({ newURL }) => {
    // Not `location`: a pending write may have replaced it before this event arrived.
    const { hash } = new URL(newURL);
    // A link to a heading keeps the settings; a link with settings replaces them.
    edits = { ...(hash.includes("=") ? {} : edits), ...fromFragment(hash) };
    scrollToPlace();
    scheduleWrite();
    changes.dispatchEvent(new Event("change"));
  });
  return edits;
}

/** `undefined` removes a key. */
export function writeEdits(changed: Record<string, string | undefined>): void {
  const entries = Object.entries({ ...readEdits(), ...changed });
  edits = Object.fromEntries(entries.filter(([, text]) => text !== undefined)) as Settings;
  scheduleWrite();
  changes.dispatchEvent(new Event("change"));
}

export function onEdits(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener("change", listener, { signal });
}
