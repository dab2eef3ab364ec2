// Clockwork's news. A browser opens only six connections to one address, so all tabs share a single stream.

/**
 * Each message holds the parts that changed, and a stream's first holds them all: that is how a late tab catches up.
 * @param {(news: any) => void} hear
 */
export function followNews(hear) {
  const name = `news of ${location.pathname}`;
  const tabs = new BroadcastChannel(name);
  /** @type {EventSource | undefined} */
  let stream;

  /** @param {object} news */
  function share(news) {
    tabs.postMessage(news);
    hear(news);
  }

  function connect() {
    stream?.close();
    stream = new EventSource('api/news');
    stream.addEventListener('message', (message) => share({ ...JSON.parse(message.data), online: true }));
    stream.addEventListener('error', () => share({ online: false }));
  }

  tabs.addEventListener('message', ({ data }) => {
    if (!data.joined) hear(data);
    else if (stream) connect();
  });
  tabs.postMessage({ joined: true });
  // The lock is held until this tab closes, and then passes to another.
  navigator.locks.request(name, () => new Promise(connect));
}
