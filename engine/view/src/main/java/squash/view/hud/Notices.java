package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.disc;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.hud.game.WaitingLine;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** Short news in a corner: who has come and gone, and what a key has just changed. */
final class Notices implements HudPart {
    private static final double SECONDS = 4;
    private static final int MOST = 5;

    private record Notice(String topic, Piece piece, double until) {}

    private final Settings settings;
    private final Supplier<Optional<String>> status;
    private final Deque<Notice> shown = new ArrayDeque<>();
    private List<PlayerSnapshot> known = List.of();
    private boolean cutShort;
    private double clock;

    /** The status stays above the notices, with a line for each sentence. */
    Notices(Settings settings, Supplier<Optional<String>> status) {
        this.settings = settings;
        this.status = status;
    }

    /** It replaces any earlier notice of the same topic. */
    void post(String topic, String words) {
        post(topic, text(words, 14, WHITE));
    }

    @Override
    public void update(Moment moment, double seconds) {
        clock += seconds;
        shown.removeIf(notice -> notice.until < clock);
        Snapshot court = moment.court();
        // A newcomer is on the roster a moment before their name is heard.
        List<PlayerSnapshot> named = court.players().stream()
                .filter(player -> !player.name().isEmpty())
                .toList();
        followTheLine(court);
        if (!moment.cut() && moment.waiting() == null) {
            for (PlayerSnapshot player : named) {
                Optional<PlayerSnapshot> before = known.stream()
                        .filter(old -> old.id().equals(player.id()))
                        .findFirst();
                if (before.isEmpty() && !court.isLocal(player.id())) {
                    tell(player, "joined");
                } else if (before.isPresent() && before.get().away() != player.away()) {
                    tell(player, player.away() ? "went silent" : "is back");
                }
            }
            known.stream()
                    .filter(old ->
                            !old.name().isEmpty() && court.player(old.id()).isEmpty())
                    .forEach(old -> tell(old, "left"));
        }
        List<Id> greeted = known.stream().map(PlayerSnapshot::id).toList();
        known = court.players().stream()
                .filter(player -> moment.cut() || named.contains(player) || greeted.contains(player.id()))
                .toList();
    }

    /** The notices, under the states that last. */
    @Override
    public void draw(Moment moment, HudPage page) {
        boolean waits = !page.get(CardPlace.WAITING).isNothing();
        String pinned = status.get()
                .filter(words -> !(waits && words.equals(moment.waiting())))
                .orElse("");
        var pills = new ArrayList<Piece>();
        pinned.replace(". ", ".\n").lines().forEach(line -> pills.add(pill(bold(line, 16, GOLD))));
        if (moment.court().link().copies()) {
            pills.add(pill(row(8, disc(9, GOLD), text("Poor multicast: using unicast copies", 13, GOLD))));
        }
        if (settings.get(Setting.MUTE)) {
            pills.add(pill(text("Sound off", 13, MUTED)));
        }
        shown.forEach(notice -> pills.add(notice.piece));
        page.put(CardPlace.NOTICES, column(6, Piece.END, pills));
    }

    private void followTheLine(Snapshot court) {
        var line = new WaitingLine(court);
        boolean cuts = line.cutsTheMatch();
        if (cuts && !cutShort) {
            post("line", bold("Others are waiting, so " + line.ending(), 14, GOLD));
        } else if (!cuts && cutShort && line.first().isEmpty() && court.board().nextServe() != null) {
            post("line", "Nobody is waiting, so the whole match is played");
        }
        cutShort = cuts;
    }

    private void tell(PlayerSnapshot player, String what) {
        post(
                player.id().toString(),
                row(6, dot(player.colour(), 10), bold(player.name(), 14, WHITE), text(what, 14, MUTED)));
    }

    private void post(String topic, Piece piece) {
        shown.removeIf(notice -> notice.topic.equals(topic));
        shown.add(new Notice(topic, pill(piece), clock + SECONDS));
        if (shown.size() > MOST) {
            shown.remove();
        }
    }
}
