package noughts.server.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The unused space in the middle of each page of a SQLite file that holds rows. SQLite never reads it, and doesn't clear
 * it when it rearranges a page. Only a VACUUM would, which stops all writes for as long as it takes to copy the file.
 *
 * @see <a href="https://www.sqlite.org/fileformat2.html#b_tree_pages">The layout of a page</a>
 */
final class PageGaps implements Closeable {
    /** The first byte of a page of rows. Pages without a type begin with a page number, or are free. */
    private static final byte TABLE_LEAF = 0x0D;
    /** In a larger file, a page number could begin with that byte too. */
    private static final long MOST_PAGES = (long) TABLE_LEAF << 24;

    private static final int CELL_COUNT_AT = 3;
    private static final int CONTENT_START_AT = 5;
    private static final int HEADER_BYTES = 8;
    /** The page here holds only SQLite's locks, and Windows lets nobody read it. */
    private static final long LOCK_PAGE_AT = 1 << 30;

    private static final int CHUNK_BYTES = 1 << 18;

    private record Gap(int from, int to) {}

    /** Closing it drops all of this process's locks on the file. An interrupt would close a channel. */
    private final RandomAccessFile file;

    private final byte[] zeros;
    private final int pageBytes;

    PageGaps(Path database, int pageBytes) throws IOException {
        this.pageBytes = pageBytes;
        zeros = new byte[pageBytes];
        file = new RandomAccessFile(database.toFile(), "rw");
    }

    /** The offsets of the pages that have something in their gap. Writes may go on meanwhile. */
    List<Long> findUnclean() throws IOException {
        long length = file.length();
        if (length / pageBytes >= MOST_PAGES) {
            throw new IOException("the database file is too large");
        }
        var unclean = new ArrayList<Long>();
        var chunk = new byte[CHUNK_BYTES];
        for (long start = 0; start < length; start += CHUNK_BYTES) {
            int skipped = start == LOCK_PAGE_AT ? pageBytes : 0;
            int end = (int) Math.min(CHUNK_BYTES, length - start);
            file.seek(start + skipped);
            file.readFully(chunk, skipped, end - skipped);
            for (int page = skipped; page + pageBytes <= end; page += pageBytes) {
                if (uncleanGap(chunk, page).isPresent()) {
                    unclean.add(start + page);
                }
            }
        }
        return unclean;
    }

    /** Fills these pages' gaps with zeros. Nothing else may write to the file meanwhile. */
    void clean(List<Long> offsets) throws IOException {
        var page = new byte[pageBytes];
        for (long offset : offsets) {
            file.seek(offset);
            file.readFully(page);
            Gap gap = uncleanGap(page, 0).orElse(null);
            if (gap != null) {
                file.seek(offset + gap.from());
                file.write(zeros, 0, gap.to() - gap.from());
            }
        }
    }

    void sync() throws IOException {
        file.getFD().sync();
    }

    /** The gap lies between the page's list of cells and the cells themselves. */
    private Optional<Gap> uncleanGap(byte[] bytes, int page) {
        if (bytes[page] != TABLE_LEAF) {
            return Optional.empty();
        }
        ByteBuffer numbers = ByteBuffer.wrap(bytes);
        int from = HEADER_BYTES + Short.BYTES * Short.toUnsignedInt(numbers.getShort(page + CELL_COUNT_AT));
        int to = Short.toUnsignedInt(numbers.getShort(page + CONTENT_START_AT));
        boolean unclean =
                from < to && to <= pageBytes && !Arrays.equals(bytes, page + from, page + to, zeros, from, to);
        return unclean ? Optional.of(new Gap(from, to)) : Optional.empty();
    }

    /** To be called only after every connection to the file has been closed. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
