export interface Notice {
  text: string;
  /** A `fault` stays until it is dismissed. */
  tone?: 'plain' | 'fault';
  /** Such as Undo. */
  action?: { label: string; run: () => unknown };
  /** Stays until it is dismissed. */
  stays?: boolean;
  /** A notice replaces the last with the same topic. Its text, unless given. */
  topic?: string;
  /** How far a job has come, from 0 to 1. Its `action` is what ends it. */
  progress?: () => number;
}

const MOST_AT_ONCE = 3;

let shown = $state.raw<Notice[]>([]);

export const notices = {
  get shown(): Notice[] {
    return shown;
  },
};

const topicOf = (notice: Notice) => notice.topic ?? notice.text;

/** Tells the user something, at the foot of the screen and aloud. */
export function notify(notice: Notice): void {
  const others = shown.filter((other) => topicOf(other) !== topicOf(notice));
  shown = [...others, notice].slice(-MOST_AT_ONCE);
}

export function dismiss(notice: Notice): void {
  shown = shown.filter((other) => other !== notice);
}
