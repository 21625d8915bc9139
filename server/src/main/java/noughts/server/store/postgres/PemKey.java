package noughts.server.store.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.PKCS8EncodedKeySpec;
import java.sql.SQLException;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.bc.BcPEMDecryptorProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.jspecify.annotations.Nullable;

/** Reads a private key in any of OpenSSL's PEM forms: PKCS#1, SEC1 or PKCS#8, plain or encrypted. */
final class PemKey {
    private PemKey() {}

    static PKCS8EncodedKeySpec read(Path file, @Nullable String password) throws SQLException {
        try (var parser = new PEMParser(Files.newBufferedReader(file, ISO_8859_1))) {
            // The key may follow its curve's parameters, or a certificate.
            for (Object block = parser.readObject(); block != null; block = parser.readObject()) {
                PrivateKeyInfo key = keyIn(block, password);
                if (key != null) {
                    return new PKCS8EncodedKeySpec(key.getEncoded());
                }
            }
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            throw new SQLException("sslkey is not a well-formed PEM private key", e);
        }
        throw new SQLException("sslkey holds no private key");
    }

    private static @Nullable PrivateKeyInfo keyIn(Object block, @Nullable String password) throws SQLException {
        if (block instanceof PrivateKeyInfo key) {
            return key;
        }
        if (block instanceof PEMKeyPair pair) {
            return pair.getPrivateKeyInfo();
        }
        try {
            if (block instanceof PEMEncryptedKeyPair pair) {
                // This decryptor takes each character as one byte, and OpenSSL used the password's UTF-8 bytes.
                char[] bytes = new String(required(password).getBytes(UTF_8), ISO_8859_1).toCharArray();
                return pair.decryptKeyPair(new BcPEMDecryptorProvider(bytes)).getPrivateKeyInfo();
            }
            if (block instanceof PKCS8EncryptedPrivateKeyInfo key) {
                return key.decryptPrivateKeyInfo(new JcePKCSPBEInputDecryptorProviderBuilder()
                        .setProvider(new BouncyCastleProvider())
                        .build(required(password).toCharArray()));
            }
        } catch (IOException | PKCSException e) {
            throw new SQLException("sslkey can't be decrypted with sslpassword (" + e.getMessage() + ")", e);
        }
        return null;
    }

    private static String required(@Nullable String password) throws SQLException {
        if (password == null) {
            throw new SQLException("sslkey is encrypted, so the URL needs sslpassword");
        }
        return password;
    }
}
