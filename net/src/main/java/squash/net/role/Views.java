package squash.net.role;

import java.util.ArrayList;
import java.util.List;
import squash.net.wire.Member;
import squash.net.wire.Part;
import squash.sim.court.Id;
import squash.sim.game.BallSight;
import squash.sim.game.Link;
import squash.sim.game.PlayerSight;
import squash.sim.game.Snapshot;
import squash.sim.rules.Entrant;
import squash.sim.rules.Ledger;
import squash.sim.rules.Survey;

/** What a listener has heard, in the forms that the game itself takes. */
final class Views {
    private Views() {}

    /** What a referee may know of these members, some of whom may be newer than the last court that was heard. */
    static Survey survey(Listener listener, List<Member> members) {
        var players = new ArrayList<Entrant>();
        var balls = new ArrayList<Id>();
        var ledgers = new ArrayList<Ledger>();
        for (Member member : members) {
            if (member.part().plays()) {

                Entrant.Kind kind = member.part() == Part.PERSON
                        ? Entrant.Kind.PERSON
                        : member.isRunByTheTerrain() ? Entrant.Kind.HOUSE_BOT : Entrant.Kind.BOT;
                players.add(new Entrant(member.id(), kind, member.isAway(), listener.wishesOf(member.id())));
            } else if (!member.isAway()) {
                balls.add(member.id());
                listener.trailOf(member.id()).flatMap(Trail::ledger).ifPresent(ledgers::add);
            }
        }
        return new Survey(players, balls, ledgers);
    }

    /** The court as a watcher sees it. */
    static Snapshot snapshot(Listener listener, Link link) {
        var balls = new ArrayList<BallSight>();
        var players = new ArrayList<PlayerSight>();
        for (Member member : listener.roster()) {
            String name = listener.presence().nameOf(member.id()).orElse("");
            if (member.part().plays()) {
                Track track = listener.trackOf(member);
                players.add(new PlayerSight(
                        member.id(),
                        name,
                        member.colour(),
                        member.part() == Part.BOT,
                        track.racket(),
                        track.motion(),
                        track.preparing(),
                        track.wishes(),
                        member.isAway()));
            } else if (!member.isAway()) {
                balls.add(new BallSight(
                        member.id(),
                        name,
                        member.colour(),
                        listener.trailOf(member.id())
                                .map(Trail::history)
                                .map(History::line)
                                .orElse(null)));
            }
        }
        return new Snapshot(
                listener.state().charter().name(),
                listener.rules(),
                listener.state().board(),
                balls,
                players,
                null,
                null,
                link);
    }
}
