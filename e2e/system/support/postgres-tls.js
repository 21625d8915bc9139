import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeCertificate } from "./machine.js";

/**
 * Makes an authority and a certificate for localhost in a folder, and has PostgreSQL use them.
 * @param {Awaited<ReturnType<typeof import("./postgres.js").startPostgres>>} postgres
 * @param {string} folder
 * @returns {Promise<string>} The path of the authority's certificate.
 */
export async function turnOnTls(postgres, folder) {
  const authority = makeCertificate(folder, "authority").certificate;
  const { certificate, key } = makeCertificate(folder, "server", { authority: "authority", host: "localhost" });
  await postgres.configure({
    ssl_cert_file: postgres.adopt(certificate),
    ssl_key_file: postgres.adopt(key),
    ssl_ca_file: postgres.adopt(authority),
    ssl: "on",
  });
  return authority;
}

/**
 * Creates the database "games", which takes only a client certificate as a login.
 * @param {Awaited<ReturnType<typeof import("./postgres.js").startPostgres>>} postgres
 * @param {string} folder
 */
export async function createCertificateDatabase(postgres, folder) {
  await postgres.query("CREATE DATABASE games");
  const rules = join(folder, "pg_hba.conf");
  writeFileSync(rules, "hostssl games all 127.0.0.1/32 cert\nhost postgres all 127.0.0.1/32 scram-sha-256\n");
  postgres.adopt(rules);
  await postgres.query("SELECT pg_reload_conf()");
}
