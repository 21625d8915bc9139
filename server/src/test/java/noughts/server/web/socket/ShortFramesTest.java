package noughts.server.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import org.eclipse.jetty.util.BufferUtil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortFramesTest {
    @ParameterizedTest
    @CsvSource({"4096, 817e1000", "0, 8100", "125, 817d", "126, 817e007e", "600, 817e0258"})
    void theLengthTakesAsFewBytesAsItCan(int length, String header) {
        byte[] text = new byte[length];
        Arrays.fill(text, (byte) 0x61);

        assertThat(HexFormat.of().formatHex(BufferUtil.toArray(ShortFrames.of(text))))
                .isEqualTo(header + "61".repeat(length));
    }
}
