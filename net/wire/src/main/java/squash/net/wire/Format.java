package squash.net.wire;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.function.BiConsumer;
import java.util.function.Function;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Ask;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Entry;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.MeetingReport;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.Query;
import squash.net.wire.message.TournamentReport;

/** The explicit Kryo serializer of one message. */
public final class Format<M extends Message> extends Serializer<M> {
    private final Class<M> type;
    private final BiConsumer<Out, M> writer;
    private final Function<In, M> reader;

    private Format(Class<M> type, BiConsumer<Out, M> writer, Function<In, M> reader) {
        this.type = type;
        this.writer = writer;
        this.reader = reader;
    }

    public static Format<?> of(Message.Type type) {
        return switch (type) {
            case QUERY ->
                new Format<>(Query.class, (out, query) -> out.address(query.answerTo()), in -> new Query(in.address()));
            case ANNOUNCE -> new Format<>(Announce.class, NoticeFormat::write, NoticeFormat::announce);
            case JOIN -> new Format<>(Join.class, NoticeFormat::write, NoticeFormat::join);
            case COURT -> new Format<>(CourtReport.class, CourtFormat::write, CourtFormat::report);
            case PLAYER -> new Format<>(PlayerReport.class, PlayerFormat::write, PlayerFormat::report);
            case IMPACT -> new Format<>(ImpactReport.class, BallFormat::write, BallFormat::impact);
            case BALL -> new Format<>(BallReport.class, BallFormat::write, BallFormat::report);
            case ASK -> new Format<>(Ask.class, NoticeFormat::write, NoticeFormat::ask);
            case LEAVE -> new Format<>(Leave.class, (out, leave) -> out.id(leave.movesTo()), in -> new Leave(in.id()));
            case MEETINGS -> new Format<>(MeetingReport.class, MeetingFormat::write, MeetingFormat::report);
            case TOURNAMENT -> new Format<>(TournamentReport.class, TournamentFormat::write, TournamentFormat::report);
            case ENTRY -> new Format<>(Entry.class, TournamentFormat::write, TournamentFormat::entry);
        };
    }

    public Class<M> type() {
        return type;
    }

    @Override
    public void write(Kryo kryo, Output output, M message) {
        writer.accept(new Out(output), message);
    }

    @Override
    public M read(Kryo kryo, Input input, Class<? extends M> ignored) {
        return read(new In(input));
    }

    public M read(In in) {
        return reader.apply(in);
    }
}
