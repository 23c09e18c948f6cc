package squash.net.simulation;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.events.Statistician;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;

/** Compares a watcher's figures for a match with where each player's own process had them, every 10 ms. */
final class StatisticsError {
    private static final double FRAME_SECONDS = 0.01;

    private final DoubleSummaryStatistics distance = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics onT = new DoubleSummaryStatistics();

    private record Place(CourtTime at, Vec3 point) {}

    /** One game. Its first player is a bot, or a person who swings, never stops running and turns twice a second. */
    StatisticsError watch(long seed, Part first, Plan.Updates style, double loss, int points) {
        var random = new SplittableRandom(seed);
        var lan =
                SimulatedLan.seeded(seed).delaying(0.002, 0.004).withGame(Setup.match(points, 1, Setup.Bounce.LIVELY));
        var matches = new ArrayList<MatchStats>();
        Station watcher = lan.start("watcher", Plans.watcher());
        watcher.follower = new Statistician(matches::add);
        lan.run(2);
        Station ann = lan.join("ann", Plans.guest(first, "ann", null, style));
        Station bob = lan.join("bob", Plans.guest(Part.BOT, "bob", null, style));
        Map<Station, List<Place>> paths = Map.of(ann, new ArrayList<>(), bob, new ArrayList<>());
        lan.losing(loss);
        while (matches.isEmpty()) {
            if (first == Part.PERSON && random.nextDouble() < 2 * FRAME_SECONDS) {
                Vec3 way = new Vec3(random.nextGaussian(), 0, random.nextGaussian()).unit();
                Vec3 home = Regulation.T.minus(placeOf(ann).point()).times(0.4);
                ann.node.intend(
                        0,
                        new Intent(way.plus(home).unit(), Shot.DRIVE, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO));
            }
            lan.run(FRAME_SECONDS);
            paths.forEach((player, path) -> path.add(placeOf(player)));
        }
        NavigableMap<CourtTime, CourtTime> rallies = ralliesAt(watcher);
        paths.forEach(
                (player, path) -> compare(matches.get(0).player(player.id()).orElseThrow(), path, rallies));
        return this;
    }

    /** Each player's error, as a share of the truth. */
    DoubleSummaryStatistics distance() {
        return distance;
    }

    DoubleSummaryStatistics onT() {
        return onT;
    }

    private void compare(PlayerStats told, List<Place> path, NavigableMap<CourtTime, CourtTime> rallies) {
        double metres = 0;
        double seconds = 0;
        for (int frame = 1; frame < path.size(); frame++) {
            Place place = path.get(frame);
            var rally = rallies.floorEntry(place.at());
            if (rally != null && !place.at().isAfter(rallies.lastEntry().getValue())) {
                metres += place.point().distanceTo(path.get(frame - 1).point());
                boolean isOnT = place.point().distanceTo(Regulation.T) <= PlayerStats.T_RADIUS_METRES;
                seconds += isOnT && place.at().isBefore(rally.getValue()) ? FRAME_SECONDS : 0;
            }
        }
        distance.accept(Math.abs(told.distance() / metres - 1));
        onT.accept(Math.abs(told.onT() / seconds - 1));
    }

    /** From each serve to its rally's end. */
    private static NavigableMap<CourtTime, CourtTime> ralliesAt(Station watcher) {
        var rallies = new TreeMap<CourtTime, CourtTime>();
        for (Call call : watcher.calls()) {
            watcher.all(CourtEvent.Struck.class).stream()
                    .filter(struck -> struck.rally() == call.rally())
                    .findFirst()
                    .ifPresent(serve -> rallies.put(serve.at(), call.verdict().at()));
        }
        return rallies;
    }

    private static Place placeOf(Station player) {
        ScreenUpdate own = player.screenUpdate();
        Snapshot court = (Snapshot) own.state();
        return new Place(
                own.time(),
                court.player(court.firstLocal().orElseThrow().id())
                        .orElseThrow()
                        .motion()
                        .positionAt(own.time()));
    }
}
