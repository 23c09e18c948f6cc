package squash.bench;

import java.util.List;
import squash.net.protocol.ScreenUpdate;

/** What a probe notes of each snapshot that its process would show. */
interface Log {
    void note(ScreenUpdate glimpse);

    /** Each is a word and some whole numbers. */
    List<String> lines();
}
