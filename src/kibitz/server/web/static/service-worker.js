// Shows the server's notifications. It keeps no page, since a page holds someone's hand.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
async function bringUp(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/** @param {PushSubscriptionChangeEvent} change */
async function renew({ oldSubscription, newSubscription }) {
  const push = worker.registration.pushManager;
  const subscription = newSubscription ?? (oldSubscription && (await push.subscribe(oldSubscription.options)));
  if (!subscription) return;
  const headers = { "Content-Type": "application/json" };
  // The cookies say whose it is, and in which language they now read.
  await fetch("/api/subscription", { method: "PUT", headers, body: JSON.stringify(subscription) });
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  // A browser may end the subscription of a site that shows nothing for a push, even for an empty one.
  const { title = "Kibitz", body, url = "/mine" } = JSON.parse(event.data?.text() || "{}");
  // The tag makes it replace the table's earlier one, and `renotify` makes it heard all the same.
  const options = { body, tag: url, renotify: true, data: url, icon: "/static/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
