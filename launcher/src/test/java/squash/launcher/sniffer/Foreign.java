package squash.launcher.sniffer;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.net.lan.Addresses;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.MembershipMessage;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.message.Address;

/** Other programs' datagrams, made from their specifications with none of the code under test. */
final class Foreign {
    /** As avahi-publish sent it. */
    static final byte[] MDNS_ANSWER = HexFormat.of()
            .parseHex("0000840000000006000000000d42c3bc726f20447275636b6572045f697070045f746370056c6f63616c000010800100"
                    + "00119400160c72703d6970702f7072696e740874793d4c61736572c01a000c0001000011940002c00cc00c0021800100"
                    + "000078000b00000000027702766dc024c06b001c8001000000780010fe80000000000000a85834fffe592ef3c06b0001"
                    + "80010000007800040a4d0001095f7365727669636573075f646e732d7364045f756470c024000c0001000011940002c0"
                    + "1a");

    static final byte[] MDNS_QUERY =
            HexFormat.of().parseHex("000000000001000000000000045f697070045f746370056c6f63616c00000c8001");

    private Foreign() {}

    static byte[] ssdp(String... lines) {
        return (String.join("\r\n", lines) + "\r\n\r\n").getBytes(StandardCharsets.UTF_8);
    }

    static byte[] rtp(int type, int sequence, long timestamp, int ssrc, byte[] payload) {
        return ByteBuffer.allocate(12 + payload.length)
                .put((byte) 0x80)
                .put((byte) type)
                .putChar((char) sequence)
                .putInt((int) timestamp)
                .putInt(ssrc)
                .put(payload)
                .array();
    }

    /** So many transport packets, a millisecond apart. Each fifth is of PID 257, and each tenth has the clock. */
    static byte[] transportStream(int packets) {
        var stream = ByteBuffer.allocate(188 * packets);
        int[] counters = new int[2];
        for (int index = 0; index < packets; index++) {
            int audio = index % 5 == 4 ? 1 : 0;
            boolean clock = index % 10 == 0;
            stream.position(188 * index)
                    .put((byte) 0x47)
                    .putChar((char) (256 + audio))
                    .put((byte) ((clock ? 0x30 : 0x10) | counters[audio]++ % 16));
            if (clock) {
                stream.putChar((char) 0x0710).putLong(90L * index << 31);
            }
            stream.putInt(index);
        }
        return stream.array();
    }

    static List<byte[]> cut(byte[] stream, int size) {
        return IntStream.iterate(0, at -> at < stream.length, at -> at + size)
                .mapToObj(at -> Arrays.copyOfRange(stream, at, Math.min(stream.length, at + size)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    static byte[] probe(int run, int number, int count, long sentMicros) {
        return ByteBuffer.allocate(40)
                .put("SQprobe\1".getBytes(StandardCharsets.US_ASCII))
                .putInt(run)
                .putInt(number)
                .putInt(count)
                .putLong(sentMicros)
                .array();
    }

    /** From host 1 of either family, so many seconds into a capture. */
    static CapturedPacket datagram(double seconds, String group, int port, byte[] payload) {
        var to = new Address(Addresses.parse(group), port);
        return to.host().isV6()
                ? new Udp(
                        micros(seconds),
                        "",
                        new Address(Addresses.parse("fe80::1"), 40_000),
                        to,
                        payload,
                        payload.length,
                        1)
                : Udp.whole(micros(seconds), "", CaptureBuilder.host(1), to, payload);
    }

    static CapturedPacket igmp(double seconds, String message) {
        return new MembershipMessage(
                micros(seconds),
                "",
                CaptureBuilder.host(2),
                new Address(0xE0000001, 0),
                HexFormat.of().parseHex(message));
    }

    static CapturedPacket mldReport(double seconds) {
        var group = new Address(Addresses.parse("ff15::1"), 0);
        return new MembershipMessage(
                micros(seconds),
                "",
                new Address(Addresses.parse("fe80::2"), 0),
                group,
                HexFormat.of().parseHex("8300000000000000ff150000000000000000000000000001"));
    }

    private static long micros(double seconds) {
        return CaptureBuilder.START_MICROS + Math.round(seconds * 1e6);
    }
}
