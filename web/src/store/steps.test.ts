import { expect, test } from 'vitest';

import { advanced, rewound, toRedo, toUndo, turned, type History } from './steps';

test('any run of changes, undos and redos gives the very texts that a list of them does', () => {
  let state = 7;
  const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  let [history, texts, at]: [History, string[], number] = [['', []], [''], 0];
  for (let move = 0; move < 400; move++) {
    const [step, way] = below(2) ? [toUndo(history), -1] : [toRedo(history), 1];
    expect(!!step).toBe(at + way in texts);
    if (step && below(3)) [history, at] = [turned(history, step), at + way];
    else {
      const letters = [...history[0]];
      letters.splice(
        below(letters.length + 1),
        below(3),
        ...['aa', 'a', '🐷', '🐗\r\n'].slice(below(5)),
      );
      history = advanced(history, letters.join(''), 'a change');
      texts = [...texts.slice(0, ++at), history[0]];
    }
    history = JSON.parse(JSON.stringify(history));
    expect(history[0]).toBe(texts[at]);
  }
});

test('going back past the first step can be redone', () => {
  const history = rewound(['one\ntwo\n', []], 'one\n', 'two');
  const step = toRedo(history);
  expect([history[0], step && turned(history, step)[0]]).toEqual(['one\n', 'one\ntwo\n']);
});

test('the oldest steps go when there are too many or they are too large, but never the last', () => {
  let history: History = ['', []];
  for (let count = 1; count <= 250; count++) history = advanced(history, `${count}`, `${count}`);
  expect([history[1].length, history[1][0]?.told]).toEqual([200, '51']);
  expect(advanced(history, 'x'.repeat(2 << 20), 'huge')[1].map((it) => it.told)).toEqual(['huge']);
});
