// Follows from FromPage.java and ToPage.java: see PageTypesTest.
type FromPage = ComeBack | Join | KnockUp | Ping | Press | Quit | Thumbs;
interface ComeBack {
  type: 'ComeBack';
  key: string;
}
interface Join {
  type: 'Join';
  name: string;
  colour: number;
}
interface KnockUp {
  type: 'KnockUp';
  wanted: boolean;
}
interface Ping {
  type: 'Ping';
  sent: number;
}
interface Press {
  type: 'Press';
  request: PageButton;
}
interface Quit {
  type: 'Quit';
}
interface Thumbs {
  type: 'Thumbs';
  x: number;
  z: number;
  shot: Shot | null;
  letGoAt: number | null;
  assist: boolean;
}
type ToPage = Guide | Pong | Positions | Seated | Status | Unseated | Walls | Welcome;
type Cause = 'REFUSED' | 'EXPIRED' | 'MOVED' | 'ENDED';
interface DrawNews {
  room: string[];
  standings: Standing[];
  result: Notice | null;
  betweenMatches: boolean;
}
interface Guide {
  type: 'Guide';
  marker: number[] | null;
  cue: number | null;
  struckAt: number | null;
  breath: number;
}
interface Mover {
  colour: number;
  path: number[];
}
interface Notice {
  words: string;
  detail: string;
  tone: Tone;
}
interface Paint {
  name: string;
  fill: string;
  ink: string;
}
interface Pong {
  type: 'Pong';
  sent: number;
}
interface Positions {
  type: 'Positions';
  at: number;
  seconds: number;
  players: Mover[];
  balls: Mover[];
  targets: number[];
  targetRadius: number;
}
interface Score {
  names: string;
  colours: number[];
  games: number;
  points: number;
  serves: boolean;
}
interface Seated {
  type: 'Seated';
  key: string;
}
interface Standing {
  rank: number;
  name: string;
  detail: string;
}
interface Status {
  type: 'Status';
  name: string;
  colour: number;
  hasCourt: boolean;
  score: Score[];
  prompt: Notice;
  call: Notice | null;
  place: string;
  swing: string;
  tournament: DrawNews | null;
  offered: PageButton[];
  asked: PageButton[];
}
type Tone = 'PLAIN' | 'GOOD' | 'BAD';
interface Unseated {
  type: 'Unseated';
  cause: Cause;
  words: string;
}
interface Walls {
  type: 'Walls';
  width: number;
  length: number;
  height: number;
  lines: number[];
  rock: number[];
}
interface Welcome {
  type: 'Welcome';
  palette: Paint[];
  offersTheJar: boolean;
}
type PageButton = 'READY' | 'LET' | 'FRESH_BALL' | 'OTHER_BOX' | 'OTHER_SIDE' | 'PAUSE' | 'SIT_OUT' | 'JOIN_THE_LINE';
type Shot = 'DRIVE' | 'DROP' | 'LOB' | 'BOAST';
