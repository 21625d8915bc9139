package noughts.server.store.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.KeySpec;
import java.sql.SQLException;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.BaseX509KeyManager;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.ssl.WrappedFactory;

/**
 * TLS with a client key in PEM, of which the driver reads only plain RSA in PKCS#8. The driver makes one of these for
 * each connection, so renewed files need no restart, and it checks the host's name itself.
 */
public final class PemSslFactory extends WrappedFactory {
    /** One file may hold both the certificates and the key, and the JDK reads only files of certificates. */
    private static final Pattern KEY_BLOCK =
            Pattern.compile("(?s)-----BEGIN ([A-Z ]*PRIVATE KEY|EC PARAMETERS)-----.*?-----END \\1-----\\s*");

    public PemSslFactory(Properties settings) throws SQLException, GeneralSecurityException, IOException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(new KeyManager[] {clientIdentity(settings)}, serverCheck(settings), null);
        factory = context.getSocketFactory();
    }

    private static KeyManager clientIdentity(Properties settings) throws SQLException {
        Path keyFile = Path.of(requireNonNull(settings.getProperty("sslkey")));
        BaseX509KeyManager.validateKeyFilePermissions(keyFile);
        X509Certificate[] chain = certificates(settings, "sslcert", "postgresql.crt");
        PrivateKey key = matching(chain[0].getPublicKey(), PemKey.read(keyFile, settings.getProperty("sslpassword")));
        return new BaseX509KeyManager() {
            @Override
            public X509Certificate[] getCertificateChain(String alias) {
                return chain;
            }

            @Override
            public PrivateKey getPrivateKey(String alias) {
                return key;
            }
        };
    }

    /** With the wrong key, the server would only say that the handshake had failed. */
    private static PrivateKey matching(PublicKey certified, KeySpec encoded) throws SQLException {
        String mismatch = "sslkey is not the key of the certificate in sslcert";
        try {
            PrivateKey key = KeyFactory.getInstance(certified.getAlgorithm()).generatePrivate(encoded);
            Signature signature = Signature.getInstance(
                    switch (key.getAlgorithm()) {
                        case "RSA" -> "SHA256withRSA";
                        case "EC" -> "SHA256withECDSA";
                        case "EdDSA" -> "EdDSA";
                        default -> throw new SQLException("sslkey must be an RSA, EC or EdDSA key");
                    });
            byte[] sample = {1};
            signature.initSign(key);
            signature.update(sample);
            byte[] signed = signature.sign();
            signature.initVerify(certified);
            signature.update(sample);
            if (!signature.verify(signed)) {
                throw new SQLException(mismatch);
            }
            return key;
        } catch (GeneralSecurityException e) {
            throw new SQLException(mismatch + " (" + e.getMessage() + ")", e);
        }
    }

    private static TrustManager[] serverCheck(Properties settings)
            throws SQLException, GeneralSecurityException, IOException {
        if (!SslMode.of(settings).verifyCertificate()) {
            return new TrustManager[] {new NonValidatingFactory.NonValidatingTM()};
        }
        KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
        roots.load(null, null);
        for (X509Certificate root : certificates(settings, "sslrootcert", "root.crt")) {
            roots.setCertificateEntry("root" + roots.size(), root);
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(roots);
        return trust.getTrustManagers();
    }

    private static X509Certificate[] certificates(Properties settings, String parameter, String defaultName)
            throws SQLException {
        String named = settings.getProperty(parameter);
        Path file = named == null ? TlsSettings.defaultFile(defaultName) : Path.of(named);
        String problem = parameter + " must be a readable file of certificates, and " + file + " is not";
        try {
            String text = KEY_BLOCK.matcher(Files.readString(file, ISO_8859_1)).replaceAll("");
            var in = new ByteArrayInputStream(text.getBytes(ISO_8859_1));
            X509Certificate[] found = CertificateFactory.getInstance("X.509").generateCertificates(in).stream()
                    .map(X509Certificate.class::cast)
                    .toArray(X509Certificate[]::new);
            if (found.length == 0) {
                throw new SQLException(problem);
            }
            return found;
        } catch (IOException | CertificateException e) {
            throw new SQLException(problem, e);
        }
    }
}
