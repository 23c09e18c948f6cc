package squash.launcher;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.console.Table;
import squash.net.protocol.CourtListing;
import squash.net.protocol.OtherVersionCourt;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtSummary;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.game.Words;
import squash.sim.rules.Setup;

/** One court, as {@code squash list} prints it. */
record CourtRow(
        Id court,
        Address address,
        CourtSummary summary,
        @Nullable Setup setup,
        boolean locked,
        double foundMs,
        @Nullable OtherVersionCourt otherVersion) {
    private static final Table LAYOUT = new Table(2, 0, Names.MAX_BYTES, 15, 7, 10, 0);

    static CourtRow of(CourtListing court) {
        return new CourtRow(
                court.court(),
                court.address(),
                CourtSummary.of(court.cover()),
                court.setup(),
                court.locked(),
                court.foundMs(),
                null);
    }

    static CourtRow of(OtherVersionCourt court) {
        return new CourtRow(
                court.court(), court.address(), court.summary(), null, court.locked(), court.foundMs(), court);
    }

    Json json() {
        Json row = new Json()
                .with("court", court)
                .with("name", summary.name())
                .with("address", address.host())
                .with("rules", summary.rules())
                .with("players", summary.players())
                .with("balls", summary.balls())
                .with("locked", locked)
                .with("tooNew", otherVersion != null && otherVersion.tooNew())
                .with("tooOld", otherVersion != null && !otherVersion.tooNew());
        if (setup != null) {
            Optional.ofNullable(setup.cave()).ifPresent(cave -> row.with("seed", cave.seed()));
            setup.roundSeconds().ifPresent(seconds -> row.with("roundSeconds", seconds));
            row.with("collide", setup.collide()).with("sharedBots", setup.sharedBots());
        }
        return row.with("foundMs", foundMs);
    }

    String line() {
        String rest = Words.count(summary.balls(), "ball")
                + (setup == null ? "" : Words.options(setup))
                + (locked ? "  locked" : "")
                + (otherVersion == null ? "" : "  " + otherVersion.advice());
        return LAYOUT.row(
                court, summary.name(), address.host(), summary.rules(), Words.count(summary.players(), "player"), rest);
    }
}
