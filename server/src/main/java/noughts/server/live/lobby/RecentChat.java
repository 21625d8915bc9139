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

/** Hashes of a live lobby's last chat messages, to recognise one that is sent again. It holds none of their text. */
final class RecentChat {
    private record Fingerprint(long seq, Mark mark, long hash) {
        static Fingerprint of(ChatMessage message) {
            return new Fingerprint(message.seq(), message.mark(), hashOf(message.content()));
        }
    }

    private List<Fingerprint> messages = List.of();

    /** Starts again from the stored messages, which a restore may have changed. */
    void replaceWith(List<ChatMessage> stored) {
        messages = stored.stream().map(Fingerprint::of).toList();
    }

    void add(ChatMessage message) {
        messages = Stream.concat(messages.stream(), Stream.of(Fingerprint.of(message)))
                .skip(messages.size() < ChatMessage.KEPT ? 0 : 1)
                .toList();
    }

    /** Whether one of these seats has sent the same message since the number in its {@code after}. */
    boolean includes(Command.Say say, Set<Mark> seats) {
        Long after = say.after();
        if (after == null) {
            return false;
        }
        long hash = hashOf(say.content());
        return messages.stream()
                .anyMatch(message -> message.seq() > after && seats.contains(message.mark()) && message.hash() == hash);
    }

    /** Short texts can share a {@code hashCode}, and one of them would then be lost. */
    private static long hashOf(ChatContent remark) {
        return ByteBuffer.wrap(Sha256.of(remark.toString().getBytes(UTF_8))).getLong();
    }
}
