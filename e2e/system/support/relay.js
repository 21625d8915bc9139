import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes TCP connections on to a loopback port, until it is told to lose them. */
export async function startRelay(targetPort, { roundTripMs = 0 } = {}) {
  const pass = (action) => (roundTripMs ? setTimeout(action, roundTripMs / 2) : action());
  const links = new Set();
  let swallowing = false;

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const target = connect({ host: "127.0.0.1", port: targetPort, noDelay: true });
    const link = { ends: [client, target], lost: swallowing };
    links.add(link);
    for (const end of link.ends) end.on("close", () => link.ends.every(({ closed }) => closed) && links.delete(link));
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.on("data", (bytes) => link.lost || pass(() => to.write(bytes)));
      for (const event of ["end", "error"]) from.on(event, () => link.lost || pass(() => to.end()));
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const working = () => [...links].filter(({ lost, ends }) => !lost && ends.every(({ writable }) => writable));
  const cut = () => links.forEach((link) => link.ends.forEach((end) => end.destroy()));

  return {
    port: listener.address().port,
    /** How many connections carry traffic. */
    get connections() {
      return working().length;
    },
    /** Closes both ends of every connection, lost ones too. */
    cut,
    /** Closes the clients' ends and tells the target nothing, like phones that have changed networks. */
    strand() {
      for (const link of working()) {
        link.lost = true;
        link.ends[0].destroy();
      }
    },
    /** Drops all traffic and closes nothing, like a firewall that has forgotten its connections. */
    swallow() {
      swallowing = true;
      links.forEach((link) => (link.lost = true));
    },
    /** Holds back what the target sends on the open connections, until the returned function is called. */
    holdAnswers() {
      const targets = working().map(({ ends }) => ends[1].pause());
      return () => targets.forEach((target) => target.resume());
    },
    /** New connections work again. The lost ones stay silent. */
    mend() {
      swallowing = false;
    },
    dispose() {
      listener.close();
      cut();
    },
  };
}
