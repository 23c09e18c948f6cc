package squash.net.wire.message;

import squash.sim.judge.DecidedMeetings;

/** The terrain's decision on where balls have met. Only a court with colliding balls has it. */
public record MeetingReport(DecidedMeetings decision) implements Message {}
