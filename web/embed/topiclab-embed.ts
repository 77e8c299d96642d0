/** The script that another site's page loads. It is served from the site's root. */
import { defineCellElement } from "./element.ts";

// A page that loads it as a module has no current script.
const script = document.currentScript ?? document.querySelector('script[src*="topiclab-embed.js"]');
defineCellElement(new URL(".", (script as HTMLScriptElement).src));
