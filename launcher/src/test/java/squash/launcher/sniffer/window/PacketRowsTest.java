package squash.launcher.sniffer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.sniffer.CaptureBuilder;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.GameAnalyser;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.wire.Groups;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.Address;
import squash.net.wire.message.Leave;
import squash.sim.court.Id;

class PacketRowsTest {
    private final Analyser analyser =
            new Analyser(null, PacketFilter.NONE, new Authenticator(null, false), true, remark -> {});
    private final PacketRows rows = new PacketRows();
    private final List<Dissection> three = read(new CaptureBuilder()
            .say(1, 1, CaptureBuilder.join("Ann"))
            .say(2, 1, CaptureBuilder.join("Leaver"))
            .say(1, 2, new Leave(Id.NOBODY)));

    @ParameterizedTest
    @CsvSource({"'', 3", "ANN, 2", "ann -leave, 1", "leave, 1", "10.77.0.2, 1", "-, 3", "nobody, 0"})
    void filtersByEveryWord(String typed, int shown) {
        rows.append(three);
        rows.filter(typed);

        assertThat(rows.getRowCount()).isEqualTo(shown);
    }

    @Test
    void keepsOnlyTheNewestPacketsAndBytes() {
        rows.filter("leave");
        IntStream.range(0, Backlog.MAX_PACKETS).forEach(times -> rows.append(three));
        assertThat(rows.kept().size()).isEqualTo(Backlog.MAX_PACKETS);
        assertThat(rows.getRowCount()).isEqualTo(Backlog.MAX_PACKETS / 3 + 1);

        List<Dissection> huge = read(new CaptureBuilder().bytes(1, new Address(Groups.LOBBY, 9000), new byte[1 << 15]));
        IntStream.range(0, 1000).forEach(times -> rows.append(huge));
        assertThat(rows.kept().size()).isEqualTo(Backlog.MAX_BYTES >> 15);
        assertThat(rows.getRowCount()).isZero();
    }

    @Test
    void aPausedWindowHoldsNoMoreThanARunningOne() {
        var inbox = new WindowInbox();
        IntStream.range(0, Backlog.MAX_PACKETS).forEach(times -> three.forEach(inbox::add));

        assertThat(inbox.seen()).isEqualTo(3L * Backlog.MAX_PACKETS);
        assertThat(inbox.drain()).hasSize(Backlog.MAX_PACKETS);
    }

    @Test
    void aNameThatLooksLikeHtmlStaysText() {
        var cell = new PlainCell();
        var ordinary = new JLabel("<html><b>Ann");
        cell.setText(ordinary.getText());

        assertThat(ordinary.getClientProperty("html")).isNotNull();
        assertThat(cell.getClientProperty("html")).isNull();
    }

    private List<Dissection> read(CaptureBuilder capture) {
        return capture.packets().stream()
                .map(captured -> analyser.read(captured, GameAnalyser.decode(new CaptureCodec(), captured)))
                .toList();
    }
}
