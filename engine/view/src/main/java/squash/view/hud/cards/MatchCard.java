package squash.view.hud.cards;

import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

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
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.view.hud.draw.Layout;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;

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
                + match.longest() + (match.longest() == 1 ? " shot" : " shots");
        return new Piece.Panel(
                GLASS,
                16,
                26,
                18,
                column(
                        8,
                        Piece.MIDDLE,
                        title(28),
                        bold(scores(), 19, GOLD),
                        text(rallies, 14, MUTED),
                        when(!match.complete(), text("Seen only in part: the figures are for what was seen", 14, GOLD)),
                        table(players),
                        line(legend(), players, this::plan),
                        footer));
    }

    /** What is left of it while the next match is played. */
    Piece brief(Piece footer) {
        return Style.card(column(4, Piece.START, heading("Last match"), title(15), bold(scores(), 14, GOLD), footer));
    }

    private Piece title(float points) {
        int side = match.winningSide();
        boolean mine = match.side(side).stream().anyMatch(player -> player.id().equals(me));
        String who = mine ? "You win" : match.namesOf(side) + (match.side(side).size() > 1 ? " win" : " wins");
        int won = match.gamesOf(side);
        int lost = match.gamesOf(MatchStats.otherSide(side));
        return bold(who + (won + lost > 1 ? " " + won + "–" + lost : ""), points, mine ? GREEN : WHITE);
    }

    private String scores() {
        return String.join("   ", match.scoresOf(match.winningSide())).replace('-', '–');
    }

    private Piece table(List<PlayerStats> players) {
        return column(
                0,
                Piece.START,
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
        double width = Math.min(COLUMN - 22, Layout.of(name).width());
        return row(6, dot(player.colour(), 10), new Piece.Cell(width, ROW + 6, Piece.START, name));
    }

    private static Piece figures(
            String label, List<PlayerStats> players, ToDoubleFunction<PlayerStats> figure, String unit) {
        return line(
                new Piece.Cell(LABELS, ROW, Piece.START, text(label, 14, MUTED)),
                players,
                player -> bold(Math.round(figure.applyAsDouble(player)) + unit, 15, WHITE));
    }

    private static Piece line(Piece label, List<PlayerStats> players, Function<PlayerStats, Piece> each) {
        var cells = new ArrayList<Piece>(List.of(sized(LABELS, Piece.START, label)));
        players.forEach(player -> cells.add(sized(COLUMN, Piece.MIDDLE, each.apply(player))));
        return new Piece.Row(0, cells);
    }

    private static Piece sized(double width, double align, Piece piece) {
        return new Piece.Cell(width, Layout.of(piece).height(), align, piece);
    }

    private static Piece legend() {
        return column(
                5,
                Piece.START,
                text("Shots landed", 14, MUTED),
                row(6, spot(true), text("winners", 12, MUTED)),
                row(6, new Piece.Cell(7, 7, Piece.MIDDLE, spot(false)), text("others", 12, MUTED)));
    }

    /** The front wall is at the top. Winners are drawn last. */
    private Piece plan(PlayerStats player) {
        Size size = match.setup().size();
        double width = POINTS_A_METRE * size.width();
        double height = POINTS_A_METRE * size.length();
        var marks = new ArrayList<Piece.Mark>();
        marks.add(new Piece.Mark(width / 2, height / 2, new Piece.Block(width, height, 2, FLOOR, LINES)));
        for (Surface surface : RuleSets.of(match.setup()).court().surfaces()) {
            if (surface.side() == Side.FLOOR) {
                surface.lines().forEach(line -> marks.add(lineOf(line)));
            }
        }
        player.landings().stream()
                .sorted(Comparator.comparing(PlayerStats.Landing::winner))
                .forEach(landing -> marks.add(at(landing.point(), spot(landing.winner()))));
        return new Piece.Sketch(width, height, marks);
    }

    private Piece.Mark lineOf(Line line) {
        Vec3 span = line.to().minus(line.from()).times(POINTS_A_METRE);
        return at(
                line.from().plus(line.to()).times(0.5),
                new Piece.Block(Math.max(1, Math.abs(span.x())), Math.max(1, Math.abs(span.z())), 0, LINES, CLEAR));
    }

    private Piece.Mark at(Vec3 place, Piece piece) {
        return new Piece.Mark(
                POINTS_A_METRE * (place.x() + match.setup().size().width() / 2), POINTS_A_METRE * place.z(), piece);
    }

    private static Piece spot(boolean winner) {
        return winner ? new Piece.Block(7, 7, 3.5, GOLD, CLEAR) : new Piece.Block(4, 4, 2, 0xB0F6F7FB, CLEAR);
    }
}
