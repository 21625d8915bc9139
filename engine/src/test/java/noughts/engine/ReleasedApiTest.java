package noughts.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A program written against the released engine must compile against this one, and run on it. */
class ReleasedApiTest {
    private static final int NO_HISTORY = 3;

    private Path released;
    private Path current;

    @BeforeEach
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void buildBoth(@TempDir Path folder) throws IOException, InterruptedException {
        Process build = new ProcessBuilder("bash", "../scripts/build-release")
                .redirectError(folder.resolve("log").toFile())
                .start();
        String built = new String(build.getInputStream().readAllBytes(), UTF_8).strip();
        int status = build.waitFor();
        String log = Files.readString(folder.resolve("log"));
        assumeFalse(status == NO_HISTORY && !"true".equals(System.getenv("CI")), log);
        assertThat(status).as(log).isZero();
        released = Path.of(built, "engine.jar");

        current = folder.resolve("current.jar");
        ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
        assertThat(jar.run(System.out, System.err, "cf", current.toString(), "-C", "target/classes", "."))
                .isZero();
    }

    @Test
    void nothingPublicHasBeenRemovedOrChanged() {
        List<JApiClass> broken = brokenClasses();

        assertThat(broken).as(() -> describe(broken)).isEmpty();
    }

    @Test
    void theComparisonNoticesAClassThatIsGone() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(current)) {
            Files.delete(jar.getPath("noughts/engine/Coach.class"));
        }

        assertThat(brokenClasses()).extracting(JApiClass::getFullyQualifiedName).contains("noughts.engine.Coach");
    }

    private List<JApiClass> brokenClasses() {
        return new JarArchiveComparator(new JarArchiveComparatorOptions())
                        .compare(
                                new JApiCmpArchive(released.toFile(), "released"),
                                new JApiCmpArchive(current.toFile(), "current"))
                        .stream()
                        .filter(type -> !type.isBinaryCompatible() || !type.isSourceCompatible())
                        .toList();
    }

    private static String describe(List<JApiClass> broken) {
        Options options = Options.newDefault();
        options.setOutputOnlyModifications(true);
        return new StdoutOutputGenerator(options, new ArrayList<>(broken)).generate();
    }
}
