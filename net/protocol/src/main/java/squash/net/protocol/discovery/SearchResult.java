package squash.net.protocol.discovery;

/** What the search for a court or a tournament has come to. */
public sealed interface SearchResult<T> {
    record Found<T>(T place) implements SearchResult<T> {}

    /** There is none, so this process starts its own. */
    record None<T>() implements SearchResult<T> {}

    record Refused<T>(String reason) implements SearchResult<T> {}

    record NotYet<T>(double deadline) implements SearchResult<T> {}
}
