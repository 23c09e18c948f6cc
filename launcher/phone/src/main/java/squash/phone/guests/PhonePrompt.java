package squash.phone.guests;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import squash.phone.guests.ToPage.Notice;
import squash.phone.guests.ToPage.Tone;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.game.PromptWords;

/** The line that says whose turn it is, or what the court waits for. */
record PhonePrompt(Moment moment) {
    Notice notice() {
        return moment.hasPlaces() ? inAMatch() : inArcade();
    }

    /** For a player who is on court, what is about to change that, if anything. */
    String placeInLine() {
        if (moment.me().isEmpty() || !moment.hasPlaces()) {
            return "";
        } else if (moment.isSeated()) {
            return comingChange();
        }
        return new PromptWords(moment).placeInLine();
    }

    private String comingChange() {
        CourtTime limit = moment.board().readyBy();
        if (moment.wishes().sitsOut()) {
            return "You sit out after this rally";
        } else if (limit != null && !moment.wishes().ready()) {
            return "Ready within " + Math.max(0, secondsUntil(limit)) + " s, or you lose your seat";
        }
        return moment.wishes().side() == 0 ? wishForAPause() : "Someone opposite must change too";
    }

    private String wishForAPause() {
        return moment.onCourt().stream()
                .filter(player -> player.wishes().pauses() && moment.board().phase() == Board.Phase.PLAY)
                .findFirst()
                .map(asker ->
                        moment.wishes().pauses() ? "A pause needs everyone to ask" : asker.name() + " asks for a pause")
                .orElse("");
    }

    private Notice inAMatch() {
        return switch (moment.board().phase()) {
            case WAITING ->
                plain(moment.court().balls().isEmpty() ? "Waiting for a ball" : "Waiting for more players", "");
            case KNOCK_UP -> knockUp();
            case PLAY -> moment.serve().map(this::serve).orElseGet(this::rally);
            case PAUSED ->
                plain(
                        "Paused",
                        new PromptWords(moment)
                                .forAReturn()
                                .orElse(moment.wishes().pauses() ? "Press Pause in the menu to play on" : ""));
            case OVER ->
                plain(
                        "Match over",
                        moment.awaitsReadiness() && !moment.wishes().ready() ? "Press Ready to play again" : "");
        };
    }

    private Notice knockUp() {
        if (moment.isSeated() && !moment.wishes().ready()) {
            return plain("Knock-up", "Hold Drive to hit. Press Ready to start.");
        }
        return plain("Knock-up", new PromptWords(moment).forReadiness().orElse(""));
    }

    private Notice serve(Start.Serve serve) {
        return moment.court().isLocal(serve.server())
                ? new Notice("Your serve", "Press Drive", Tone.GOOD)
                : plain(moment.nameOf(serve.server()) + " to serve", "");
    }

    private Notice rally() {
        Optional<PlayerSnapshot> asker = moment.onCourt().stream()
                .filter(player -> player.wishes().appeal() != null)
                .findFirst();
        List<Id> strikers = moment.strikers();
        if (asker.isPresent()) {
            return plain(
                    moment.court().isLocal(asker.get().id())
                            ? "Let, please"
                            : asker.get().name() + " asks for a let",
                    "");
        } else if (strikers.stream().anyMatch(moment.court()::isLocal)) {
            return strikers.size() == 1 || moment.marker() != null
                    ? yours("Your shot")
                    : plain("Your partner’s shot", "");
        }
        return plain(
                strikers.isEmpty()
                        ? ""
                        : strikers.stream().map(moment::nameOf).collect(Collectors.joining(" or ", "", " to play")),
                "");
    }

    private Notice inArcade() {
        Round round = moment.board().round();
        CourtTime now = moment.now();
        if (moment.awaitsReadiness()) {
            long limit = secondsUntil(moment.board().nextAt());
            return plain(
                    "Waiting for the round",
                    limit > 0
                            ? "It starts within " + limit + " s"
                            : moment.wishes().ready() ? "" : "Press Ready when everyone is here");
        } else if (round != null && now.isAfter(round.endsAt())) {
            return plain("The next round starts by itself", "");
        } else if (round != null && now.isBefore(round.startsAt(moment.setup()))) {
            return plain(
                    "Aim at the lit targets", "It starts in " + secondsUntil(round.startsAt(moment.setup())) + " s");
        }
        String left = round == null ? "" : secondsUntil(round.endsAt()) + " s left";
        return moment.marker() != null
                ? new Notice("Your ball", left, Tone.GOOD)
                : plain(moment.court().rallies().isEmpty() ? "Waiting for a ball" : "Get to a ball", left);
    }

    private long secondsUntil(CourtTime time) {
        return (long) Math.ceil(time.secondsSince(moment.now()));
    }

    private static Notice yours(String words) {
        return new Notice(words, "Swing as the ring closes", Tone.GOOD);
    }

    static Notice plain(String words, String detail) {
        return new Notice(words, detail, Tone.PLAIN);
    }
}
