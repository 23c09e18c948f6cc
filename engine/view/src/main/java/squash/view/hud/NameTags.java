package squash.view.hud;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import squash.sim.court.Id;
import squash.sim.game.PlayerSight;
import squash.view.feed.Moment;
import squash.view.scene.Players;
import squash.view.scene.Stage;

/** A name above each player's head. Names that would cover one another stack up, a few deep. */
final class NameTags {
    private static final double RISE_SECONDS = 0.08;
    private static final double MOST_STACKED = 2.5;
    private static final double OVER_BALL_STRENGTH = 0.25;

    private final Stage stage;
    private final Players players;
    private final Map<Id, Tag> tags = new HashMap<>();

    private static final class Tag {
        final Card card;
        double x;
        double goalY;
        double lift;

        Tag(Card card) {
            this.card = card;
        }
    }

    private record Named(PlayerSight player, Players.NamePlace place) {}

    NameTags(Stage stage, Players players) {
        this.stage = stage;
        this.players = players;
    }

    void show(Moment moment, double seconds) {
        var lowestFirst = new ArrayList<Named>();
        for (PlayerSight player : moment.onCourt()) {
            players.nameAt(player.id()).ifPresent(place -> lowestFirst.add(new Named(player, place)));
        }
        // The user's own name is placed first, and so is never crowded out.
        lowestFirst.sort(Comparator.comparing((Named named) ->
                        !named.player.id().equals(moment.court().me()) || moment.isMatch())
                .thenComparingDouble(named -> named.place.y()));
        var placed = new ArrayList<Tag>();
        for (Named named : lowestFirst) {
            Tag tag = tags.computeIfAbsent(named.player.id(), id -> new Tag(new Card(stage, -1)));
            settle(tag, named.place, placed, seconds);
            int colour = named.player.id().equals(moment.court().me()) ? Style.GOLD : Style.WHITE;
            Piece name = new Piece.Panel(0xD01A2136, 9, 8, 2, Style.bold(named.player.name(), 12, colour));
            boolean crowdedOut = tag.goalY - named.place.y() > MOST_STACKED * tag.card.height();
            tag.card.stand(
                    Style.when(!crowdedOut, name),
                    tag.x,
                    named.place.y() + tag.lift,
                    named.place.overBall() ? OVER_BALL_STRENGTH : 1,
                    seconds);
            placed.add(tag);
        }
        tags.values().stream().filter(tag -> !placed.contains(tag)).forEach(tag -> tag.card.remove());
        tags.values().retainAll(placed);
    }

    private static void settle(Tag tag, Players.NamePlace place, List<Tag> below, double seconds) {
        tag.x = place.x();
        tag.goalY = place.y();
        for (Tag other : below) {
            boolean across = Math.abs(other.x - tag.x) < (other.card.width() + tag.card.width()) / 2;
            if (across && Math.abs(other.goalY - tag.goalY) < tag.card.height()) {
                tag.goalY = other.goalY + tag.card.height();
            }
        }
        tag.lift += (tag.goalY - place.y() - tag.lift) * Math.min(1, seconds / RISE_SECONDS);
    }
}
