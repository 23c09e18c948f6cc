package squash.net.protocol.replica;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.game.BallSnapshot;
import squash.sim.game.NetworkHealth;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.Track;
import squash.sim.judge.History;
import squash.sim.player.Wishes;
import squash.sim.rules.FinalRally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;

/** What a replica has heard, in the forms that the game itself takes. */
public final class Snapshots {
    private Snapshots() {}

    /** What a referee may know of these members, some of whom may be newer than the last court that was heard. */
    public static RefereeInput refereeInput(CourtView replica, List<Member> members, Set<Id> timedOut) {
        var players = new ArrayList<RosterPlayer>();
        var balls = new ArrayList<Id>();
        var finalRallies = new ArrayList<FinalRally>();
        var tracks = new HashMap<Id, Track>();
        for (Member member : members) {
            if (member.plays()) {
                RosterPlayer.Kind kind = member.part() == Part.PERSON
                        ? RosterPlayer.Kind.PERSON
                        : member.isRunByTheTerrain() ? RosterPlayer.Kind.HOUSE_BOT : RosterPlayer.Kind.BOT;
                players.add(new RosterPlayer(member.id(), kind, member.isAway(), wishesOf(replica, member.id())));
                replica.player(member.id())
                        .flatMap(PlayerReplica::track)
                        .ifPresent(track -> tracks.put(member.id(), track));
            } else if (!member.isAway()) {
                balls.add(member.id());
                replica.ball(member.id()).flatMap(BallReplica::finalRally).ifPresent(finalRallies::add);
            }
        }
        return new RefereeInput(players, balls, finalRallies, tracks, timedOut);
    }

    public static Wishes wishesOf(CourtView replica, Id player) {
        return replica.player(player).map(PlayerReplica::wishes).orElse(Wishes.NONE);
    }

    /** The court as a watcher sees it. */
    public static Snapshot snapshot(CourtView replica, NetworkHealth link) {
        var balls = new ArrayList<BallSnapshot>();
        var players = new ArrayList<PlayerSnapshot>();
        for (Member member : replica.roster()) {
            String name = replica.nameOf(member.id()).orElse("");
            if (member.plays()) {
                PlayerReplica player = replica.player(member.id()).orElseThrow();
                players.add(new PlayerSnapshot(
                        member.id(),
                        name,
                        member.colour(),
                        member.isBot(),
                        player.racket(),
                        player.motion(),
                        player.preparing(),
                        player.body(),
                        player.wishes(),
                        member.isAway(),
                        player.chosenLook()));
            } else if (!member.isAway()) {
                balls.add(new BallSnapshot(
                        member.id(),
                        name,
                        member.colour(),
                        replica.ball(member.id())
                                .map(BallReplica::history)
                                .map(History::line)
                                .orElse(null)));
            }
        }
        return new Snapshot(
                replica.state().charter().name(), replica.rules(), replica.board(), balls, players, List.of(), link);
    }
}
