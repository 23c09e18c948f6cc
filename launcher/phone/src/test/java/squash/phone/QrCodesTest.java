package squash.phone;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.ReaderException;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.view.feed.QrCode;

class QrCodesTest {
    @Test
    void aTerminalsLinesHoldTheAddress() throws ReaderException {
        String url = "http://192.168.100.200:59000/abcdefghjk/";
        QrCode code = QrCodes.of(url);
        List<String> lines = code.lines();
        int side = code.rows().size();
        int margin = (code.side() - side) / 2;
        var dark = new boolean[side][side];
        for (int row = margin; row < margin + side; row++) {
            for (int column = margin; column < margin + side; column++) {
                char shown = lines.get(row / 2).charAt(column);
                dark[row - margin][column - margin] = shown == ' ' || shown == (row % 2 == 0 ? '▄' : '▀');
            }
        }

        assertThat(new Decoder().decode(dark).getText()).isEqualTo(url);
        assertThat(lines).hasSizeLessThan(24);
    }
}
