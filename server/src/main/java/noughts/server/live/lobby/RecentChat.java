package noughts.server.live.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import noughts.engine.Mark;
import noughts.server.common.Sha256;
import noughts.server.lobby.input.Command;
import noughts.server.lobby.state.ChatContent;
import noughts.server.lobby.state.LobbyEntry.ChatMessage;

/** Enough of a live lobby's last chat lines to recognise one that is sent again. It holds none of their text. */
final class RecentChat {
    private record Said(long seq, Mark mark, long hash) {
        static Said of(ChatMessage line) {
            return new Said(line.seq(), line.mark(), hashOf(line.content()));
        }
    }

    private List<Said> lines = List.of();

    /** Starts again from the stored lines, which after a restore are different ones. */
    void replaceWith(List<ChatMessage> stored) {
        lines = stored.stream().map(Said::of).toList();
    }

    void add(ChatMessage line) {
        lines = Stream.concat(lines.stream(), Stream.of(Said.of(line)))
                .skip(lines.size() < ChatMessage.KEPT ? 0 : 1)
                .toList();
    }

    /** Whether one of these seats has said this since the line that it quotes. */
    boolean includes(Command.Say say, Set<Mark> seats) {
        Long after = say.after();
        if (after == null) {
            return false;
        }
        long hash = hashOf(say.content());
        return lines.stream()
                .anyMatch(line -> line.seq() > after && seats.contains(line.mark()) && line.hash() == hash);
    }

    /** Short texts can share a {@code hashCode}, and one of them would then be lost. */
    private static long hashOf(ChatContent remark) {
        return ByteBuffer.wrap(Sha256.of(remark.toString().getBytes(UTF_8))).getLong();
    }
}
