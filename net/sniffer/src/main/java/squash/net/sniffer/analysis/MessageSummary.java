package squash.net.sniffer.analysis;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Membership;
import squash.net.sniffer.decoders.Field;
import squash.net.sniffer.decoders.HexDump;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Groups;
import squash.net.wire.message.Address.Ip;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Entry;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Keys;
import squash.net.wire.message.MeetingReport;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.Text;
import squash.sim.flight.Stroke;
import squash.sim.game.Words;
import squash.sim.player.Move;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.tournament.Tournament;

/** Picks the fields that matter out of the long messages. Any other message is shown whole. */
public record MessageSummary(NameDirectory directory) {
    private static final int MAX_TEXT_BYTES = 64;

    /** Of a packet that is not the game's, and that no other decoder knows. */
    static String ofOther(CapturedPacket captured, Decoded decoded) {
        Membership membership = captured.membership();
        if (membership != null) {
            return membership.toString();
        } else if (decoded instanceof Decoded.Malformed malformed) {
            return "at offset " + malformed.offset() + ": " + malformed.reason();
        } else if (decoded instanceof Decoded.OtherVersion other) {
            return "LAN Squash protocol version " + other.version() + "; this build speaks " + Codec.VERSION;
        }
        return HexDump.ascii(captured.payload(), 0, Math.min(MAX_TEXT_BYTES, captured.payload().length));
    }

    public String of(Message message) {
        if (message instanceof Message.Encrypted hidden) {
            return "encrypted" + hidden.cover().map(MessageSummary::cover).orElse("");
        } else if (message instanceof Keys keys) {
            return "of " + list(List.copyOf(keys.voices().keySet()), this::name);
        } else if (message instanceof Announce announce) {
            return announce(announce);
        } else if (message instanceof CourtReport court) {
            return court(court);
        } else if (message instanceof PlayerReport player) {
            return player(player);
        } else if (message instanceof BallReport ball) {
            return ball(ball);
        } else if (message instanceof ImpactReport impact) {
            return name(impact.ball()) + " met " + impact.surface().label() + " at " + Text.vector(impact.point())
                    + " m, kept " + Text.fixed(100 * impact.factor(), 0) + "% of its energy";
        }
        if (message instanceof TournamentReport report) {
            return tournament(report);
        } else if (message instanceof Entry entry) {
            return (entry.name().isEmpty() ? "the organiser" : entry.name()) + ", " + Field.word(entry.stage())
                    + (entry.court().equals(Id.NOBODY)
                            ? ""
                            : " " + directory.court(entry.court()).label());
        } else if (message instanceof MeetingReport report) {
            return "cleared to " + Text.fixed(report.decision().clearedUntil().seconds(), 3) + " s"
                    + report.decision().meetings().stream()
                            .map(meeting -> ", " + name(meeting.first().id()) + " met "
                                    + name(meeting.second().id()) + " at "
                                    + Text.vector(meeting.first().point()) + " m")
                            .collect(Collectors.joining());
        }
        return list(Field.of(message), field -> field.name() + " " + named(field));
    }

    private static String cover(Message.Cover cover) {
        return ", "
                + (cover instanceof Announce.Cover court
                        ? Words.count(court.players(), "player")
                        : Words.count(((TournamentReport.Cover) cover).entrants(), "entrant"));
    }

    private String tournament(TournamentReport report) {
        Tournament tournament = report.tournament();
        return tournament.terms().format().label() + ", "
                + Words.count(tournament.entrants().size(), "entrant") + ", "
                + (tournament.started() ? Words.count(tournament.results().size(), "result") : "open")
                + ", steward " + name(report.steward()) + ", epoch " + report.epoch();
    }

    private String announce(Announce announce) {
        String players = list(announce.players(), player -> player.name() + " " + player.points());
        return announce.setup().rules().label() + Words.options(announce.setup()) + " on "
                + Ip.ofV4(Groups.court(announce.group()))
                + ", " + (players.isEmpty() ? "no players" : players)
                + (announce.answers().equals(Id.NOBODY) ? "" : ", answers " + name(announce.answers()));
    }

    private String court(CourtReport report) {
        CourtState state = report.state();
        Board board = state.board();
        return Field.word(board.phase()) + round(board.round()) + ", rally " + board.rallies()
                + (board.seats().isEmpty() ? "" : ", ")
                + list(Seat.sides(board.seats()), this::score)
                + ", roster " + state.roster().size() + ", epoch " + state.epoch()
                + (report.occasion() instanceof CourtReport.Routine ? "" : occasion(report));
    }

    private static String round(@Nullable Round round) {
        return round == null
                ? ""
                : ", round " + round.number() + " until "
                        + Text.fixed(round.endsAt().seconds(), 1) + " s";
    }

    private String score(List<Seat> side) {
        return side.stream().map(seat -> name(seat.player())).collect(Collectors.joining(" & ")) + " "
                + side.get(0).points();
    }

    private String occasion(CourtReport report) {
        List<Field> parts = new Field("", report.occasion()).parts();
        return ", " + parts.get(0).text() + " "
                + list(parts.subList(1, parts.size()), field -> field.name() + " " + named(field));
    }

    private String player(PlayerReport player) {
        Move move = player.move();
        double speed = move.seconds() > 0 ? move.cruise().length() : 0;
        Shot preparing = player.preparing();
        var text = new StringBuilder("at " + Text.vector(move.from()) + " m, ");
        text.append(speed > 0 ? "runs " + Text.fixed(speed, 1) + " m/s" : "stands");
        text.append(preparing == null ? "" : ", prepares " + Field.word(preparing));
        for (Strike strike : player.strikes()) {
            text.append(", strikes " + name(strike.ball()) + " at " + Text.vector(strike.point()) + " m, gain ")
                    .append(Text.fixed(strike.hit().gain(), 1));
        }
        return text.toString();
    }

    private String ball(BallReport ball) {
        String motion = "at " + Text.vector(ball.position()) + " m, "
                + Text.fixed(ball.velocity().length(), 1) + " m/s";
        if (ball.chapters().isEmpty()) {
            return motion;
        }
        RallyHistory chapter = ball.chapters().get(ball.chapters().size() - 1);
        motion += ", rally " + chapter.opening().rally();
        if (chapter.strokes().isEmpty()) {
            return motion;
        }
        Stroke stroke = chapter.strokes().get(chapter.strokes().size() - 1);
        return motion + ", stroke " + stroke.number()
                + (stroke.isByRacket()
                        ? " by " + name(stroke.by())
                        : chapter.opening().start() instanceof Start.Serve
                                ? " off the body of " + name(stroke.by())
                                : " by another ball")
                + (stroke.at().isAfter(chapter.finalUntil()) ? " (provisional)" : "");
    }

    private String named(Field field) {
        if (field.isList()) {
            return "[" + list(field.parts(), this::named) + "]";
        }
        return field.value() instanceof Id id && !id.equals(Id.NOBODY) ? name(id) : field.text();
    }

    private String name(Id id) {
        return directory.sender(id).label();
    }

    private static <T> String list(List<T> items, Function<T, String> each) {
        var joined = new StringJoiner(", ");
        items.forEach(item -> joined.add(each.apply(item)));
        return joined.toString();
    }
}
