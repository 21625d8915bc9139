// Logging in to PostgreSQL with a client certificate, whose key OpenSSL has written in each of its forms.
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runJar } from "./support/command.js";
import { makeCertificate, output, tempFolder } from "./support/machine.js";
import { startPostgres } from "./support/postgres.js";
import { createCertificateDatabase, turnOnTls } from "./support/postgres-tls.js";
import { expect, test } from "./support/test.js";

const PASSWORD = "sésame";
const ENCRYPTED = `-passout pass:${PASSWORD}`;
const WITH_PASSWORD = { sslpassword: PASSWORD };

/** How each kind of key is made. The EC file starts with its curve's parameters. */
const KINDS = {
  rsa: "genrsa -out rsa.key 2048",
  ec: "ecparam -name prime256v1 -genkey -out ec.key",
  ed25519: "genpkey -algorithm ed25519 -out ed25519.key",
};

let postgres, folder;

const openssl = (command) => output(["openssl", ...command.split(" ")], { cwd: folder });

test.beforeEach(async ({ own }) => {
  test.slow();
  postgres = await own(startPostgres());
  folder = (await own(tempFolder())).path;
  await createCertificateDatabase(postgres, folder);
  await turnOnTls(postgres, folder);
  for (const [kind, command] of Object.entries(KINDS)) {
    await openssl(command);
    await openssl(
      `req -x509 -key ${kind}.key -subj /CN=noughts -CA authority.crt -CAkey authority.key -out ${kind}.crt`,
    );
  }
});

/** A URL whose files are named from the test's folder. */
function url(kind, sslkey, more = {}) {
  const query = { sslmode: "verify-full", sslrootcert: "authority.crt", sslcert: `${kind}.crt`, sslkey, ...more };
  return `postgres://noughts@localhost:${postgres.port}/games?${new URLSearchParams(query)}`;
}

/** Gives "logged in" or the error. `show` logs in and finds the database empty, much sooner than a server starts. */
async function logIn(database) {
  const command = ["show", "K7QM2XPA", "--database", database];
  const { err } = await runJar(command, { jvm: [`-Duser.home=${folder}`], cwd: folder });
  expect(err).toMatch(/^noughts: [^\n]+\n$/);
  return err.includes("is not a Noughts database") ? "logged in" : err;
}

const psql = (database) =>
  output(["psql", "-XAt", "--command", "SELECT current_user", database], { cwd: folder, env: { HOME: folder } });

test("every PEM key logs in, as it does for psql", async () => {
  const forms = [
    ["rsa", "PRIVATE KEY", "pkey"],
    ["rsa", "RSA PRIVATE KEY", "pkey -traditional"],
    ["rsa", "RSA PRIVATE KEY", `pkey -traditional -aes256 ${ENCRYPTED}`],
    ["rsa", "ENCRYPTED PRIVATE KEY", `pkey -aes256 ${ENCRYPTED}`],
    ["rsa", "ENCRYPTED PRIVATE KEY", `pkcs8 -topk8 -v1 PBE-SHA1-3DES ${ENCRYPTED}`],
    ["ec", "PRIVATE KEY", "pkey"],
    ["ec", "EC PRIVATE KEY", "pkey -traditional"],
    ["ec", "EC PRIVATE KEY", `pkey -traditional -des3 ${ENCRYPTED}`],
    ["ec", "ENCRYPTED PRIVATE KEY", `pkey -des3 ${ENCRYPTED}`],
    ["ec", "ENCRYPTED PRIVATE KEY", `pkcs8 -topk8 -scrypt ${ENCRYPTED}`],
    ["ed25519", "PRIVATE KEY", "pkey"],
  ];
  for (const [kind, label, command] of forms) {
    await openssl(`${command} -in ${kind}.key -out client.key`);
    const database = url(kind, "client.key", WITH_PASSWORD);

    expect(readFileSync(join(folder, "client.key"), "utf8")).toContain(`BEGIN ${label}`);
    expect(await psql(database)).toContain("noughts");
    expect.soft(await logIn(database), `${kind}: ${command}`).toBe("logged in");
  }
});

test("a key may follow its curve's parameters and its certificate in one file", async () => {
  const parts = ["ec.crt", "ec.key"].map((name) => readFileSync(join(folder, name), "utf8"));
  writeFileSync(join(folder, "both.pem"), parts.join(""), { mode: 0o600 });
  const database = url("ec", "both.pem", { sslcert: "both.pem" });

  expect(await psql(database)).toContain("noughts");
  expect(await logIn(database)).toBe("logged in");
});

test("the driver's binary forms log in too", async () => {
  await openssl("pkcs8 -topk8 -nocrypt -outform DER -in rsa.key -out der.key");
  await openssl("pkcs12 -export -name user -inkey rsa.key -in rsa.crt -passout pass:sesame -out client.p12");

  expect(await logIn(url("rsa", "der.key"))).toBe("logged in");
  expect(await logIn(url("rsa", "client.p12", { sslpassword: "sesame" }))).toBe("logged in");
});

test("with a PEM key the server is checked as sslmode says", async () => {
  makeCertificate(folder, "other");
  const byAddress = { host: "127.0.0.1" };

  expect(await logIn(url("ec", "ec.key", { sslrootcert: "other.crt" }))).toContain("PKIX path");
  expect(await logIn(url("ec", "ec.key", { sslrootcert: "other.crt", sslmode: "require" }))).toContain("PKIX path");
  expect(await logIn(url("ec", "ec.key", byAddress))).toContain("hostname 127.0.0.1 could not be verified");
  expect(await logIn(url("ec", "ec.key", { ...byAddress, sslmode: "verify-ca" }))).toBe("logged in");
  expect(await logIn(url("ec", "ec.key", { sslrootcert: "", sslmode: "require" }))).toBe("logged in");
});

test("a bad key is refused with its cause", async () => {
  await openssl(`pkey -aes256 ${ENCRYPTED} -in ec.key -out pkcs8.key`);
  await openssl(`pkey -traditional -aes256 ${ENCRYPTED} -in ec.key -out sec1.key`);
  const key = readFileSync(join(folder, "ec.key"), "utf8");
  const texts = {
    "cut.key": key.slice(0, -60),
    "certificate.key": readFileSync(join(folder, "ec.crt")),
    "text.key": "Not a key.",
    "shared.key": key,
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text, { mode: 0o600 });
  chmodSync(join(folder, "shared.key"), 0o644);

  for (const [database, cause] of [
    [url("ec", "pkcs8.key"), "needs sslpassword"],
    [url("ec", "pkcs8.key", { sslpassword: "wrong" }), "sslkey can't be decrypted with sslpassword"],
    [url("ec", "sec1.key", { sslpassword: "wrong" }), "sslkey can't be decrypted with sslpassword"],
    [url("ec", "cut.key"), "sslkey is not a well-formed PEM private key"],
    [url("ec", "certificate.key"), "sslkey holds no private key"],
    [url("ec", "text.key"), "Could not read SSL key file text.key"],
    [url("ec", "missing.key"), "Could not read SSL key file missing.key"],
    [url("ec", "shared.key"), "has group or world access"],
    [url("ec", "rsa.key"), "sslkey is not the key of the certificate"],
    [url("rsa", "server.key"), "sslkey is not the key of the certificate"],
    [url("missing", "ec.key"), "sslcert must be a readable file of certificates"],
  ]) {
    expect.soft(await logIn(database), database).toContain(cause);
  }
});
