package squash.launcher;

import squash.launcher.console.Json;
import squash.launcher.console.Table;
import squash.net.protocol.CourtListing;
import squash.net.protocol.discovery.NewerCourt;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.sim.cave.CaveId;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.rules.Extras;
import squash.sim.text.Words;

/** One court, as {@code squash list} prints it. */
record CourtRow(
        Id court,
        String name,
        Address address,
        String rules,
        Extras extras,
        int players,
        int balls,
        boolean locked,
        double foundMs,
        boolean tooNew) {
    private static final Table LAYOUT = new Table(2, 0, Names.MAX_BYTES, 15, 7, 10, 0);

    static CourtRow of(CourtListing court) {
        Announce told = court.announce();
        return new CourtRow(
                court.court(),
                told.name(),
                court.address(),
                told.setup().rules().label(),
                told.setup().extras(),
                told.players().size(),
                told.balls().size(),
                court.locked(),
                court.foundMs(),
                false);
    }

    static CourtRow of(NewerCourt court) {
        return new CourtRow(
                court.court(),
                court.name(),
                court.address(),
                court.rules(),
                Extras.NONE,
                court.players(),
                court.balls(),
                court.locked(),
                court.foundMs(),
                true);
    }

    Json json() {
        Json row = new Json()
                .with("court", court)
                .with("name", name)
                .with("address", address.host())
                .with("rules", rules)
                .with("players", players)
                .with("balls", balls)
                .with("locked", locked)
                .with("tooNew", tooNew);
        CaveId cave = extras.cave();
        if (cave != null) {
            row = row.with("seed", cave.seed());
        }
        if (extras.hasRounds()) {
            row = row.with("roundSeconds", extras.roundSeconds());
        }
        if (!tooNew) {
            row = row.with("collide", extras.collide()).with("sharedBots", extras.sharedBots());
        }
        return row.with("foundMs", foundMs);
    }

    String line() {
        String rest = Words.count(balls, "ball")
                + Words.options(extras)
                + (locked ? "  locked" : "")
                + (tooNew ? "  " + NewerCourt.ADVICE : "");
        return LAYOUT.row(court, name, address.host(), rules, Words.count(players, "player"), rest);
    }
}
