// What tests/bench/speed.py runs inside the page. Each probe gives times in milliseconds.

const firstGame = () => document.querySelector("live-game");

function news(game, wanted) {
  return new Promise((resolve) => {
    const listen = ({ detail }) => {
      if (!wanted(detail)) return;
      game.removeEventListener("news", listen);
      resolve(detail);
    };
    game.addEventListener("news", listen);
  });
}

async function settled(game) {
  while (game.dataset.settled !== "true") await news(game, () => true);
}

async function timeTo(game, wanted, action) {
  const [start, heard] = [performance.now(), news(game, wanted)];
  action();
  await heard;
  return performance.now() - start;
}

async function timeUntil(game, type) {
  const start = performance.now();
  await new Promise((done) => game.addEventListener(type, done, { once: true }));
  return performance.now() - start;
}

const nextFrame = () => new Promise(requestAnimationFrame);
const shown = [];
const hasPicture = ({ picture }) => picture;

function setConstant(name, value, gesture) {
  const line = new RegExp(`^${name} = \\S+`, "m");
  const snippet = [...document.querySelectorAll("live-snippet")].find((s) => line.test(s.text));
  snippet.write(snippet.text.replace(line, `${name} = ${value}`), gesture);
}

window.probes = {
  /** Since the page was asked for, or since `since`, until its first game shows a live picture. */
  painted: (since = 0) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (
          !document.querySelector(
            ":is(article:not(#left-behind), [data-upriver-game]) .screen.painted",
          )
        )
          return;
        watcher.disconnect();
        resolve(performance.now() - since);
      });
      watcher.observe(document, { subtree: true, attributeFilter: ["class"] });
    }),

  async nextChapter() {
    await new Promise(requestIdleCallback);
    document.querySelector("article").id = "left-behind";
    const painted = this.painted(performance.now());
    document.querySelector(".md-footer [rel=next]").click();
    return painted;
  },

  /** Each value follows as soon as the last has been painted, as in a steady drag. */
  async drag(name, values) {
    const line = new RegExp(`^${name} = `, "m");
    const snippet = [...document.querySelectorAll("live-snippet")].find((s) => line.test(s.text));
    const game = snippet.closest(".game-section").querySelector("live-game");
    game.scrollIntoView();
    if (game.position.looping) game.send({ command: "Reopen", bookmark: null }); // to its poster
    await timeTo(game, hasPicture, () => game.send({ command: "StepBy", ticks: 0 }));
    await settled(game);
    const times = [];
    for (const value of values) {
      times.push(await timeTo(game, hasPicture, () => setConstant(name, value, "dragging")));
    }
    return times;
  },

  async scrub(ticks) {
    const [game, times] = [firstGame(), []];
    for (const tick of ticks) times.push(await timeTo(game, hasPicture, () => game.seek(tick)));
    return times;
  },

  /** From each scrub's picture until its values are in the editors. */
  async look(ticks) {
    const [game, times] = [firstGame(), []];
    for (const tick of ticks) {
      await timeTo(game, hasPicture, () => game.seek(tick));
      times.push(await timeUntil(game, "looked"));
    }
    return times;
  },

  /** From the pointer's arrival, at a share of the way across and down, to the line's name. */
  async point(spots) {
    const [game, times] = [firstGame(), []];
    for (const [tick, across, down] of spots) {
      const { canvas } = game.screen;
      canvas.dispatchEvent(new PointerEvent("pointerleave"));
      await this.look([tick]);
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const at = { clientX: left + across * width, clientY: top + down * height };
      const pointed = timeUntil(game, "pointed");
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerType: "mouse" }));
      times.push(await pointed);
    }
    return times;
  },

  /** The time to replay under an edit, and the longest that the page was kept from a frame. */
  async replay(name, value, interruptWith) {
    let [last, longest, done] = [performance.now(), 0, false];
    const beat = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (!done) requestAnimationFrame(beat);
    };
    beat();
    const [game, edit] = [firstGame(), (to) => () => setConstant(name, to, "dragging")];
    const time = interruptWith
      ? await timeTo(game, hasPicture, edit(value)).then(() =>
          timeTo(game, hasPicture, edit(interruptWith)),
        )
      : await timeTo(game, ({ report }) => report, edit(value));
    done = true;
    await settled(game);
    return [time, longest];
  },

  /** Notes when each picture is shown, and its tick. */
  noteFrames() {
    firstGame().addEventListener("news", ({ detail: { picture, position } }) => {
      if (picture) shown.push([performance.now(), position.tick]);
    });
  },

  /** Puts them in the trace. Afterwards, since the cost of a mark would count as the frame's. */
  markFrames() {
    for (const [i, [startTime, tick]] of shown.entries()) {
      performance.mark("any ticks", { startTime });
      if (tick - shown[i - 1]?.[1] === 1) performance.mark("one tick", { startTime });
    }
  },

  async reach(tick) {
    await news(firstGame(), ({ position }) => position.tick >= tick);
  },

  async playThrough(game) {
    game.send({ command: "Replay" });
    await news(game, ({ position }) => position.state === "playing");
    await news(game, ({ position }) => position.state !== "playing");
  },

  /** The time from each dot to its list. A pasted dot makes the same edit, and asks for none. */
  async complete(reference, owners, pasting = false) {
    const { view } = document.querySelector(`live-snippet[data-reference*="${reference}"]`);
    const [end, times] = [view.state.doc.length, []];
    const indent = reference.endsWith(".py") ? "" : "    "; // or else it is a function
    view.contentDOM.focus({ preventScroll: true });
    for (const owner of owners) {
      const line = `\n${indent}if False: ${owner}`;
      const anchor = end + line.length;
      const changes = { from: end, to: view.state.doc.length, insert: line };
      view.dispatch({
        changes,
        selection: { anchor },
        scrollIntoView: true,
        userEvent: "input.paste",
      });
      while (document.querySelector(".cm-tooltip-autocomplete")) await nextFrame();
      const start = performance.now();
      view.dispatch(view.state.replaceSelection("."), {
        userEvent: pasting ? "input.paste" : "input.type",
      });
      if (pasting) await new Promise((done) => setTimeout(done, 400));
      while (!pasting && !document.querySelector(".cm-tooltip-autocomplete")) await nextFrame();
      times.push(performance.now() - start);
    }
    return times;
  },

  /** What some work gives, and the longest that a playing game went without a picture meanwhile. */
  async whilePlaying(work) {
    const games = [...document.querySelectorAll("live-game")];
    let [last, longest] = [performance.now(), 0];
    const listen = ({ target, detail: { picture, position } }) => {
      if (!picture) return;
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (position.state !== "playing") target.send({ command: "Replay" });
    };
    for (const game of games) game.addEventListener("news", listen);
    for (const game of games) game.send({ command: "Replay" });
    const result = await work();
    for (const game of games) game.removeEventListener("news", listen);
    return [result, longest];
  },

  /** Draws frames as fast as Python can, with an edit after every hundred. */
  async wear(name, edits) {
    const game = firstGame();
    for (let edit = 0; edit < edits; edit++) {
      setConstant(name, (0.8 + Math.random() / 10).toFixed(6), "dragging");
      await settled(game);
      for (let tick = 0; tick < 100; tick++) await timeTo(game, hasPicture, () => game.seek(tick));
    }
  },
};

window.firstPainted = window.probes.painted();
