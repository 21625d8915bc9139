package noughts.server.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import noughts.server.common.Language;
import noughts.server.common.Sha256;
import org.eclipse.jetty.http.MimeTypes;

/** The page's files, held in memory and addressed by a hash of their content, so that they can be cached for ever. */
public final class Assets {
    /** The folder of the words for link previews, which only the server reads. */
    private static final String PREVIEW_WORDS = "locales/previews/";

    /** The ending of the compressed copies that the build makes. */
    private static final String BROTLI = ".br";

    private final SortedMap<String, byte[]> files = PackedFiles.under("web-static");
    private final Map<String, byte[]> gzipped = new ConcurrentHashMap<>();
    private final Map<Language, Catalogue> catalogues = new ConcurrentHashMap<>();
    private final String build;

    public Assets() {
        var everything = new ByteArrayOutputStream();
        files.forEach((name, content) -> {
            everything.writeBytes((name + " " + content.length + " ").getBytes(UTF_8));
            everything.writeBytes(content);
        });
        build = fingerprint(everything.toByteArray());
    }

    /** Changes whenever any file does. */
    public String build() {
        return build;
    }

    static String fingerprint(byte[] content) {
        return UUID.nameUUIDFromBytes(content).toString().replace("-", "").substring(0, 12);
    }

    String text(String name) {
        return new String(requireNonNull(files.get(name), name), UTF_8);
    }

    Catalogue catalogue(Language language) {
        String file = language.code() + ".json";
        return catalogues.computeIfAbsent(
                language, same -> new Catalogue(text("locales/" + file), text(PREVIEW_WORDS + file)));
    }

    /** Where this build's files are, from the site's root. */
    String folder() {
        return "assets/" + build;
    }

    /** The hash of each file that a browser may ask for, by its name. */
    SortedMap<String, String> hashes() {
        var hashes = new TreeMap<String, String>();
        files.keySet().stream()
                .filter(this::isServed)
                .forEach(name -> hashes.put(name, Sha256.forBrowser(requireNonNull(files.get(name)))));
        return hashes;
    }

    boolean isServed(String name) {
        return files.containsKey(name)
                && name.contains("/")
                && !name.startsWith(PREVIEW_WORDS)
                && !name.endsWith(BROTLI);
    }

    void serve(Context request) {
        String name = request.pathParam("file");
        boolean isThisBuild = request.pathParam("build").equals(build);
        if (isServed(name) && isThisBuild) {
            send(request, name, requireNonNull(files.get(name)));
        } else if (isServed(name) && name.startsWith("icons/")) {
            // Link previews and installed apps hold on to a picture's address through upgrades.
            request.status(HttpStatus.FOUND).header("Location", "../../" + build + "/" + name);
        } else {
            // Under another build's address, some cache would keep these bytes and mix the two.
            request.status(HttpStatus.NOT_FOUND);
        }
    }

    private void send(Context request, String name, byte[] content) {
        request.header("Cache-Control", "public, max-age=31536000, immutable");
        String type = Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), "text/plain");
        request.contentType(type.startsWith("text/") ? type + "; charset=utf-8" : type);
        if (type.equals("image/png")) {
            request.result(content);
        } else {
            Compression.send(
                    request,
                    content,
                    files.get(name + BROTLI),
                    () -> gzipped.computeIfAbsent(name, same -> Compression.gzip(content)));
        }
    }
}
