package squash.bench.peers;

import java.util.function.Consumer;

/** One process's end of a way to carry the game. Courts with different numbers do not hear each other. */
interface Peer {
    /** Runs the court, which answers searches. */
    void host() throws Exception;

    /** Joins the court. {@code onTakeover} runs if this process becomes its host. */
    void join(Consumer<byte[]> listener, Runnable onTakeover) throws Exception;

    /** To everyone else on the court, with no promise beyond the library's default. */
    void send(byte[] update) throws Exception;

    /** Looks for the court from nothing, and tells where it is before cleaning up. */
    void find(Finding finding) throws Exception;

    /** Takes the answer to a search. */
    interface Finding {
        void found(Object where);
    }
}
