package squash.phone.guests;

/** The connection to one page. No method blocks. */
public interface PageLink {
    void send(String text);

    /** How many messages wait to be written. */
    int backlog();

    /** After those messages. */
    void close();

    /** At once. */
    void drop();
}
