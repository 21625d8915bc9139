package noughts.server.web.http;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the files that are packed with the server. */
final class PackedFiles {
    private PackedFiles() {}

    /** Every file in a folder and below it, by its path from there. */
    static SortedMap<String, byte[]> under(String folder) {
        try {
            Path code = Path.of(PackedFiles.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            // Before it is packed, as in the tests, the code is a folder.
            if (Files.isDirectory(code)) {
                return read(code.resolve(folder));
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return read(jar.getPath(folder));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("can't read the server's own " + folder, e);
        }
    }

    private static SortedMap<String, byte[]> read(Path folder) throws IOException {
        var files = new TreeMap<String, byte[]>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
