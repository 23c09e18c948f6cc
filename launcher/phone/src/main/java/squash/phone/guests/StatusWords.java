package squash.phone.guests;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.phone.guests.ToPage.Notice;
import squash.phone.guests.ToPage.Tone;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.coach.PlayedShot;
import squash.view.hud.game.CallWords;

/** The words on one player's page. */
public final class StatusWords {
    private static final double CALL_SECONDS = 3;

    /** Of a longer table a phone has room for the leader and its own player. */
    private static final int SCORES_SHOWN = 2;

    private final String name;
    private final Colour wanted;
    private @Nullable Call worded;
    private @Nullable Notice callWords;

    public StatusWords(String name, Colour wanted) {
        this.wanted = wanted;
        this.name = name;
    }

    /** While there is no court. */
    public ToPage.Status waiting(String why, DrawPlace draw) {
        return new ToPage.Status(
                draw.name().orElse(name),
                Palette.placeOf(wanted),
                false,
                List.of(),
                PhonePrompt.plain(draw.words().isEmpty() ? why : "", ""),
                null,
                draw.words(),
                "",
                draw.news(),
                List.of(),
                List.of());
    }

    /** For a moment as it is seen from the player's seat. */
    public ToPage.Status of(Moment moment, DrawPlace draw) {
        var prompt = new PhonePrompt(moment);
        boolean isAlone = draw.news() != null && !moment.setup().tournament();
        return new ToPage.Status(
                draw.name().orElse(name),
                Palette.placeOf(moment.me().map(PlayerSnapshot::colour).orElse(wanted)),
                true,
                isAlone ? List.of() : score(moment),
                isAlone ? PhonePrompt.plain("Knock-up", "Hold Drive to hit") : prompt.notice(),
                moment.setup() instanceof Setup.Match match ? call(match, moment) : roundResult(moment),
                draw.words().isEmpty() ? prompt.placeInLine() : draw.words(),
                PlayedShot.wordOf(moment),
                moment.board().nextServe() == null && moment.board().phase() != Board.Phase.OVER ? draw.news() : null,
                Stream.of(PageButton.values())
                        .filter(request -> isOffered(request, moment) && (!isAlone || request == PageButton.FRESH_BALL))
                        .toList(),
                Stream.of(PageButton.values())
                        .filter(request -> stands(request, moment.wishes()))
                        .toList());
    }

    private static boolean isOffered(PageButton request, Moment moment) {
        boolean inAMatch = moment.hasPlaces() && moment.isSeated();
        boolean scoring = moment.board().nextServe() != null;
        return moment.me().isPresent()
                && switch (request) {
                    case READY -> moment.awaitsReadiness();
                    case LET -> inAMatch && scoring && moment.setup().interference();
                    case FRESH_BALL -> inAMatch && !scoring && moment.board().phase() != Board.Phase.OVER;
                    case OTHER_BOX ->
                        moment.serve()
                                .filter(serve ->
                                        serve.boxIsChoice() && moment.court().isLocal(serve.server()))
                                .isPresent();
                    case OTHER_SIDE -> !scoring && moment.partnershipOf(moment.myId()) != 0;
                    case PAUSE -> inAMatch && scoring;
                    case SIT_OUT -> moment.hasPlaces() && !moment.setup().tournament();
                    case JOIN_THE_LINE -> moment.wishes().sitsOut() && !moment.isSeated();
                };
    }

    private static boolean stands(PageButton request, Wishes wishes) {
        return switch (request) {
            case READY -> wishes.ready();
            case OTHER_SIDE -> wishes.side() != 0;
            case PAUSE -> wishes.pauses();
            case SIT_OUT -> wishes.sitsOut();
            case LET, FRESH_BALL, OTHER_BOX, JOIN_THE_LINE -> false;
        };
    }

    private static List<ToPage.Score> score(Moment moment) {
        List<Seat> seats = moment.board().seats();
        if (moment.hasPlaces()) {
            return Seat.sides(seats).stream().map(side -> scoreOf(side, moment)).toList();
        }
        return seats.stream()
                .sorted(Comparator.<Seat, Boolean>comparing(
                                seat -> !moment.court().isLocal(seat.player()))
                        .thenComparing(seat -> -seat.points()))
                .limit(SCORES_SHOWN)
                .map(seat -> scoreOf(List.of(seat), moment))
                .toList();
    }

    private static ToPage.Score scoreOf(List<Seat> side, Moment moment) {
        Start.Serve serve = moment.board().nextServe();
        List<PlayerSnapshot> players = side.stream()
                .flatMap(seat -> moment.court().player(seat.player()).stream())
                .toList();
        return new ToPage.Score(
                players.stream().map(PlayerSnapshot::name).collect(Collectors.joining(" & ")),
                players.stream().map(player -> Palette.placeOf(player.colour())).toList(),
                side.get(0).games(),
                side.get(0).points(),
                serve != null && side.stream().anyMatch(seat -> seat.player().equals(serve.server())));
    }

    private @Nullable Notice call(Setup.Match match, Moment moment) {
        Call call = moment.lastCall().orElse(null);
        if (call == null || moment.served().isPresent()) {
            return null;
        }
        // Worded once: the flight that gives the reason is gone before the words are.
        if (!call.equals(worded)) {
            worded = call;
            callWords = word(new CallWords(match, call, moment));
        }
        return moment.board().phase() == Board.Phase.OVER
                        || moment.now().secondsSince(call.verdict().at()) < CALL_SECONDS
                ? callWords
                : null;
    }

    private static Notice word(CallWords call) {
        if (call.isALet()) {
            return PhonePrompt.plain("LET", call.reason() + ". The rally is played again.");
        }
        boolean won = call.isOurs(call.seat(true));
        Tone tone = won ? Tone.GOOD : call.isOurs(call.seat(false)) ? Tone.BAD : Tone.PLAIN;
        if (call.remarks(Call.Remark.GAME)) {
            String what = call.remarks(Call.Remark.MATCH) ? " the match" : " the game";
            return new Notice(
                    (won ? "You win" : call.winners("win")) + what, call.points() + ". " + call.reason(), tone);
        }
        return new Notice(call.why(), call.reason() + ". " + call.score(), tone);
    }

    private static @Nullable Notice roundResult(Moment moment) {
        if (moment.board().phase() != Board.Phase.OVER || moment.board().round() == null) {
            return null;
        }
        List<Id> winners = Round.winners(moment.board().seats());
        boolean won = winners.stream().anyMatch(moment.court()::isLocal);
        return new Notice(
                won && winners.size() == 1 ? "You win the round" : "The round is over",
                winners.stream().map(moment::nameOf).collect(Collectors.joining(", ", "Most points: ", "")),
                won ? Tone.GOOD : Tone.PLAIN);
    }
}
