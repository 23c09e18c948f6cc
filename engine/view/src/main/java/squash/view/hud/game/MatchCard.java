package squash.view.hud.game;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.disc;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.paragraph;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.court.Line;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.game.Words;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Seat;
import squash.view.hud.draw.Piece;

/** A match's result, each player's figures, and a plan of the floor with where their shots landed. */
record MatchCard(MatchStats match, @Nullable Id me) {
    private static final int PLAYERS_SHOWN = 6;
    private static final double LABELS = 112;
    private static final double COLUMN = 132;
    private static final double ROW = 23;
    private static final double POINTS_A_METRE = 15.5;
    private static final int FLOOR = 0xFF2C3550;
    private static final int LINES = 0xFF66729A;

    Piece whole(Piece footer) {
        List<PlayerStats> players = match.players().stream()
                .filter(player -> !player.replaced() || match.players().size() <= PLAYERS_SHOWN)
                .toList();
        String rallies = match.rallies() + (match.rallies() == 1 ? " rally" : " rallies") + "  ·  the longest of "
                + Words.count(match.longest(), "shot");
        return centred(
                        8,
                        title(28),
                        bold(scores(), 19, GOLD),
                        text(rallies, 14, MUTED),
                        when(match.hadAHandicap(), paragraph(match.handicapWords(), 14, WHITE)),
                        when(!match.complete(), text("Seen only in part: the figures are for what was seen", 14, GOLD)),
                        table(players),
                        line(legend(), players, this::plan),
                        footer)
                .on(GLASS, 16, 26, 18);
    }

    /** What is left of it while the next match is played. */
    Piece brief(Piece footer) {
        return card(column(
                4,
                heading("Last match"),
                title(15),
                bold(scores(), 14, GOLD),
                when(match.hadAHandicap(), text("with a handicap", 13, MUTED)),
                footer));
    }

    private Piece title(float points) {
        int side = match.winningSide();
        boolean mine = match.side(side).stream().anyMatch(player -> player.id().equals(me));
        String who = mine ? "You win" : match.namesOf(side) + (match.side(side).size() > 1 ? " win" : " wins");
        int won = match.gamesOf(side);
        int lost = match.gamesOf(Seat.otherSide(side));
        return bold(who + (won + lost > 1 ? " " + won + "–" + lost : ""), points, mine ? GREEN : WHITE);
    }

    private String scores() {
        return String.join("   ", match.scoresOf(match.winningSide())).replace('-', '–');
    }

    private Piece table(List<PlayerStats> players) {
        return column(
                0,
                line(Piece.NOTHING, players, this::name),
                figures("Points", players, PlayerStats::points, ""),
                figures("Winners", players, PlayerStats::winners, ""),
                figures("Errors", players, PlayerStats::errors, ""),
                figures("Fastest shot", players, PlayerStats::fastestKmH, " km/h"),
                figures("Distance run", players, PlayerStats::distance, " m"),
                figures("Time on the T", players, PlayerStats::onT, " s"));
    }

    private Piece name(PlayerStats player) {
        Piece name = bold(player.name(), 15, player.id().equals(me) ? GOLD : player.replaced() ? MUTED : WHITE);
        double width = Math.min(COLUMN - 22, name.width());
        return row(6, dot(player.colour(), 10), name.left(width, ROW + 6));
    }

    private static Piece figures(
            String label, List<PlayerStats> players, ToDoubleFunction<PlayerStats> figure, String unit) {
        return line(
                text(label, 14, MUTED).left(LABELS, ROW),
                players,
                player -> bold(Math.round(figure.applyAsDouble(player)) + unit, 15, WHITE));
    }

    private static Piece line(Piece label, List<PlayerStats> players, Function<PlayerStats, Piece> each) {
        List<Piece> cells = players.stream()
                .map(each)
                .map(cell -> cell.middle(COLUMN, cell.height()))
                .toList();
        return row(0, label.left(LABELS, label.height()), row(0, cells));
    }

    private static Piece legend() {
        return column(
                5,
                text("Shots landed", 14, MUTED),
                row(6, spot(true), text("winners", 12, MUTED)),
                row(6, spot(false).middle(7, 7), text("others", 12, MUTED)));
    }

    /** The front wall is at the top. Winners are drawn last. */
    private Piece plan(PlayerStats player) {
        Size size = match.setup().size();
        double width = POINTS_A_METRE * size.width();
        double height = POINTS_A_METRE * size.length();
        var marks = new ArrayList<>(List.of(new Piece.Part(0, 0, Piece.block(width, height, 2, FLOOR, LINES))));
        for (Surface surface : RuleSets.of(match.setup()).court().surfaces()) {
            if (surface.side() == Side.FLOOR) {
                surface.lines().forEach(line -> marks.add(lineOf(line)));
            }
        }
        player.landings().stream()
                .sorted(Comparator.comparing(PlayerStats.Landing::winner))
                .forEach(landing -> marks.add(at(landing.point(), spot(landing.winner()))));
        return new Piece(width, height, null, marks);
    }

    private Piece.Part lineOf(Line line) {
        Vec3 span = line.to().minus(line.from()).times(POINTS_A_METRE);
        return at(
                line.from().plus(line.to()).times(0.5),
                Piece.block(Math.max(1, Math.abs(span.x())), Math.max(1, Math.abs(span.z())), 0, LINES, CLEAR));
    }

    /** With its middle over this spot of the floor. */
    private Piece.Part at(Vec3 place, Piece piece) {
        double x = POINTS_A_METRE * (place.x() + match.setup().size().width() / 2);
        return new Piece.Part(x - piece.width() / 2, POINTS_A_METRE * place.z() - piece.height() / 2, piece);
    }

    private static Piece spot(boolean winner) {
        return winner ? disc(7, GOLD) : disc(4, 0xB0F6F7FB);
    }
}
