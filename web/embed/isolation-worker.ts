/** The service worker. It only adds headers and stores nothing, so it has nothing stale to serve. */
import { isolationHeaders, pageMark } from "./isolation.ts";

// TypeScript cannot load a service worker's types beside a page's.
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting: () => Promise<void>;
  oninstall: () => void;
  onfetch: (event: { request: Request; respondWith: (answer: Promise<Response>) => void }) => void;
};

function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(isolationHeaders)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

/** Other pages may share the folder or, later, the port. Isolation would block what they embed. */
async function isolatedIfOurs(response: Response): Promise<Response> {
  const reader = response.ok ? response.clone().body?.getReader() : undefined;
  const opening = new TextDecoder().decode((await reader?.read())?.value);
  void reader?.cancel();
  return opening.includes(pageMark) ? isolated(response) : response;
}

self.oninstall = () => void self.skipWaiting();

self.onfetch = (event) => {
  const { method, mode, destination, url } = event.request;
  if (method === "GET" && mode === "navigate") {
    event.respondWith(fetch(event.request).then(isolatedIfOurs));
  } else if (destination === "worker" && url.startsWith(`${self.registration.scope}assets/`)) {
    event.respondWith(fetch(event.request).then(isolated));
  }
};
