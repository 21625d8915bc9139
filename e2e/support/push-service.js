// A push service on loopback. It checks each post as a real one would, and decrypts it as a browser would.
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { call } from "./api.js";
import { checkPush, faults } from "./spec.js";

const DAY_SECONDS = 24 * 3600;
const decode = (text) => Buffer.from(text, "base64url");

/** Gives the key that signed an Authorization header, as RFC 8292 describes it, or throws. */
function signerOf(authorization, origin) {
  const [, header, claims, signature, signer] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(
    authorization,
  );
  const [x, y] = [1, 33].map((start) => decode(signer).toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp, sub } = JSON.parse(decode(claims));
  const secondsLeft = exp - Date.now() / 1000;
  const checks = {
    algorithm: JSON.parse(decode(header)).alg === "ES256",
    signature: verify(
      "sha256",
      Buffer.from(`${header}.${claims}`),
      { key, dsaEncoding: "ieee-p1363" },
      decode(signature),
    ),
    audience: aud === origin,
    expiry: secondsLeft > 0 && secondsLeft <= DAY_SECONDS,
    subject: /^(https:\/\/|mailto:)\S+$/.test(sub),
  };
  for (const [name, holds] of Object.entries(checks)) if (!holds) throw new Error(`the token's ${name} is wrong`);
  return signer;
}

export async function startPushService() {
  const browsers = new Map();
  const http = createServer(async (request, response) => {
    const body = await buffer(request);
    service.requests++;
    if (service.isSilent) return;
    try {
      receive(request, body);
      // An idle connection would count among the open files that the soak watches.
      response.writeHead(201, { Connection: "close" }).end();
    } catch (error) {
      faults.push(`a push to ${request.url}: ${error.message}`);
      response.writeHead(400).end();
    }
  });

  function receive({ method, url, headers }, body) {
    const { privateKey, authSecret, serverKey, pushes } = browsers.get(url);
    if (signerOf(headers.authorization, service.origin) !== serverKey) throw new Error("another key signed it");
    if (method !== "POST" || headers["content-encoding"] !== "aes128gcm") throw new Error("it is no encrypted POST");
    const text = ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }).toString();
    pushes.push({ message: checkPush(JSON.parse(text)), text, ttl: headers.ttl, topic: headers.topic });
  }

  await once(http.listen(0, "127.0.0.1"), "listening");
  const service = {
    origin: `http://127.0.0.1:${http.address().port}`,
    requests: 0,
    isSilent: false,

    /** A browser's subscription to a server's key, and the pushes that have reached it. */
    async newBrowser(server) {
      const { pushKey: serverKey } = await (await call(server, "site")).json();
      const [privateKey, authSecret, pushes] = [createECDH("prime256v1"), randomBytes(16), []];
      const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
      const path = `/${randomBytes(8).toString("hex")}`;
      browsers.set(path, { privateKey, authSecret, serverKey, pushes });
      const subscription = { endpoint: service.origin + path, expirationTime: null, keys };
      return { subscription, pushes, messages: () => pushes.map(({ message }) => message) };
    },

    dispose() {
      http.closeAllConnections();
      http.close();
    },
  };
  return service;
}

export function putPush(server, { code, key }, subscription, lang = "en") {
  const headers = { Authorization: `Bearer ${key}` };
  return call(server, `lobbies/${code}/push`, {
    method: "PUT",
    headers,
    body: JSON.stringify({ ...subscription, lang }),
  });
}
