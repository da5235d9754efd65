const PING = 25_000;
const PATIENCE = 10_000;
const NO_SUCH_TABLE = 4404;

/** Keeps a socket open, and returns a function that sends a frame and says whether it could. */
export function connect(path, receive, report) {
  const address = new URL(path, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket;
  let failures = 0;
  let retry;
  let silence;

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      const first = failures !== null;
      failures = null;
      receive(JSON.parse(data));
      if (first) report(true);
    };
    socket.onclose = ({ code }) => lost(code);
  }

  function lost(code) {
    clearTimeout(silence);
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    report(false);
    failures += 1;
    const wait = Math.min(8000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
    if (code !== NO_SUCH_TABLE) retry = setTimeout(open, wait);
  }

  function send(frame) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(frame));
    return true;
  }

  // A phone that has slept can hold a dead socket for minutes without being told.
  function ping() {
    if (!send({ do: "ping", step: 0 })) return;
    clearTimeout(silence);
    silence = setTimeout(lost, PATIENCE);
  }

  const wake = () => (socket ? ping() : open());
  setInterval(ping, PING);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
  return send;
}
