package squash.net.wire;

/** All that this release can read of the announcement of a court that is too new for it. */
public record NewerAnnounce(Header header, CourtSummary summary) {}
