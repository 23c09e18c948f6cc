package squash.bench;

import java.util.List;
import squash.net.role.Glimpse;

/** What a probe notes of each snapshot that its process would show. */
interface Log {
    void note(Glimpse glimpse);

    /** Each is a word and some whole numbers. */
    List<String> lines();
}
