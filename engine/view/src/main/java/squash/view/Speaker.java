package squash.view;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;
import squash.assets.Sound;
import squash.sim.court.Vec3;

/** The sound device, through OpenAL. The engine's own audio crashes where there is no device. */
final class Speaker implements AutoCloseable {
    private static final int VOICES = 32;

    /** Kept for sounds that come from nowhere, so that no footstep cuts applause short. */
    private static final int HALL_VOICES = 4;

    private final long device;
    private final long context;
    private final Map<Sound, Integer> buffers = new EnumMap<>(Sound.class);
    private final int[] voices = new int[VOICES];
    private int next;
    private int nextInHall;

    private Speaker(long device, long context) {
        this.device = device;
        this.context = context;
        AL.createCapabilities(ALC.createCapabilities(device));
        for (Sound sound : Sound.values()) {
            int buffer = AL10.alGenBuffers();
            AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, sound.samples(), Sound.SAMPLES_PER_SECOND);
            buffers.put(sound, buffer);
        }
        AL10.alGenSources(voices);
    }

    /** Empty where there is no device, or no OpenAL for this machine. */
    static Optional<Speaker> open() {
        try {
            hushAlsa();
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            if (device == 0) {
                return Optional.empty();
            }
            long context = ALC10.alcCreateContext(device, (IntBuffer) null);
            if (context == 0 || !ALC10.alcMakeContextCurrent(context)) {
                ALC10.alcCloseDevice(device);
                return Optional.empty();
            }
            return Optional.of(new Speaker(device, context));
        } catch (LinkageError | IllegalStateException noOpenAl) {
            return Optional.empty();
        }
    }

    /** On Linux with no sound card, ALSA prints a screenful of errors unless it is given a function to call instead. */
    private static void hushAlsa() {
        if (Platform.get() == Platform.LINUX) {
            long alsa = DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY);
            if (alsa != 0) {
                long doesNothing = DynamicLinkLoader.dlsym(alsa, "snd_asoundlib_version");
                JNI.invokePI(doesNothing, DynamicLinkLoader.dlsym(alsa, "snd_lib_error_set_handler"));
            }
        }
    }

    /** A device that was unplugged stays lost, and silent, even when it is plugged in again. */
    boolean isLost() {
        return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) == ALC10.ALC_FALSE;
    }

    /** Moves to the system's default device, with all its sounds. If there is none, nothing changes. */
    void reopen() {
        SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, (IntBuffer) null);
    }

    /** {@code from} is as the listener has it: x to their right, and z behind them. It is at full gain within 1. */
    void play(Sound sound, Vec3 from, double gain, double pitch) {

        boolean placed = !from.equals(Vec3.ZERO);
        next = (next + 1) % (VOICES - HALL_VOICES);
        nextInHall = (nextInHall + (placed ? 0 : 1)) % HALL_VOICES;
        int voice = voices[placed ? HALL_VOICES + next : nextInHall];
        AL10.alSourceStop(voice);
        AL10.alSourcei(voice, AL10.AL_BUFFER, Objects.requireNonNull(buffers.get(sound)));
        AL10.alSource3f(voice, AL10.AL_POSITION, (float) from.x(), (float) from.y(), (float) from.z());
        AL10.alSourcef(voice, AL10.AL_ROLLOFF_FACTOR, 0.25f);
        AL10.alSourcef(voice, AL10.AL_GAIN, (float) gain);
        AL10.alSourcef(voice, AL10.AL_PITCH, (float) pitch);
        AL10.alSourcePlay(voice);
    }

    @Override
    public void close() {
        AL10.alDeleteSources(voices);
        buffers.values().forEach(AL10::alDeleteBuffers);
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
