import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes NAME.br beside each of the page's scripts, styles and catalogues, so that the jar needs no native compressor. */
final class WriteBrotli {
    private WriteBrotli() {}

    public static void main(String[] arguments) throws IOException {
        Brotli4jLoader.ensureAvailability();
        try (Stream<Path> all = Files.walk(Path.of(arguments[0]))) {
            for (Path file : all.filter(each -> each.toString().matches(".*\\.(js|css|json)"))
                    .toList()) {
                Files.write(
                        Path.of(file + ".br"),
                        Encoder.compress(Files.readAllBytes(file), new Encoder.Parameters().setQuality(11)));
            }
        }
    }
}
