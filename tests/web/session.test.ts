import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Question } from "../../snippets/features/inside/asking";
import { Crashed, Ended, Hung, Refused } from "../../snippets/page/failures";
import type { Answer, Request } from "../../snippets/page/protocol";
import { Session } from "../../snippets/page/python/session";

const ANSWER: Answer = {
  results: [],
  games: [{}],
  figures: {},
  problems: {},
  good: {},
  samples: [],
  alerts: [],
  needs: "",
  busy: false,
};

/** A session with one game, and a Python that says what `reply` does. */
function converse(reply: (request: Request) => Partial<Answer> = () => ({})) {
  const requests: Request[] = [];
  const python = {
    ready: Promise.resolve(),
    startSeconds: 3,
    onprogress() {},
    supply: vi.fn(async () => {}),
    files: new Map<string, string>(),
    async hold(files: Map<string, string>) {
      this.files = files;
    },
    end() {},
    async answer(request: Request) {
      requests.push(request);
      const results = request.commands.map(() => ({ reply: "done", refusal: "" }));
      return [{ ...ANSWER, results, ...reply(request) }, []];
    },
  };
  const comfort = () => ({ calm: false, muted: true });
  const page = new AbortController();
  const session = new Session(page.signal, () => python, comfort);
  const shows = { showLoading() {}, showWork: vi.fn(), showFailure: vi.fn() };
  const game = { pictureRequests: () => [], hear() {}, dataset: {}, ...shows };
  session.games.push(game);
  const sent = (name) => requests.flatMap((r) => r.commands).filter((c) => c.command === name);
  return { session, python, game, sent, page };
}

const runs = (request, text) =>
  request.commands.some(
    (c) => c.typed?.["a.py"] === text && !c.stopped?.["a.py"] && c.command === "Edit",
  );

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (then) => setTimeout(then, 16));
});
afterEach(() => vi.useRealTimers());

test("of a drag's commands, only the latest is sent, and it goes last", async () => {
  const { session, sent } = converse();
  for (const tick of [1, 2, 3]) session.send({ command: "Seek", game: 0, tick }, "seek");
  session.run();
  await vi.runAllTimersAsync();
  expect(sent("Seek")).toEqual([{ command: "Seek", game: 0, tick: 3 }]);
});

test("typing waits for a pause, but not if a question is asked about it", async () => {
  const { session, sent } = converse();
  session.run();
  await vi.advanceTimersByTimeAsync(0);
  session.edits.set("a.py", "1", "typing");
  session.edits.set("a.py", "12", "typing");
  await vi.advanceTimersByTimeAsync(100);
  expect(sent("Edit").map((c) => c.typed)).toEqual([{}]);
  expect(await session.ask({ command: "share.MakeProject", game: 0 })).toBe("done");
  expect(sent("Edit").map((c) => c.typed)).toEqual([{}, { "a.py": "12" }]);
});

test("a command that needed more of the library is sent again once it has come", async () => {
  const { session, python, sent } = converse(() =>
    python.supply.mock.calls.length ? {} : { needs: "statistics", results: [] },
  );
  expect(await session.ask({ command: "share.MakeProject", game: 0 })).toBe("done");
  expect(python.supply.mock.calls).toEqual([["statistics"]]);
  expect(sent("share.MakeProject")).toHaveLength(2);
});

test.each([
  [new Hung("You stopped it."), "You stopped it."],
  [new Crashed(), "brought Python itself down"],
])("an edit that costs a worker is stopped, and the page goes on", async (death, words) => {
  const { session, game } = converse((request) => {
    if (runs(request, "fatal")) throw death;
    return {};
  });
  session.edits.set("b.py", "innocent", "done");
  session.edits.set("a.py", "fatal", "done");
  session.run();
  await vi.runAllTimersAsync();
  expect([...session.edits.stopped.keys()]).toEqual(["a.py"]);
  expect(session.edits.stopped.get("a.py").message).toContain(words);
  expect(game.showFailure).not.toHaveBeenCalled();
});

test.each([new Hung(), new Crashed()])(
  "a worker that dies in play stops no edit",
  async (death) => {
    const { session, game } = converse((request) => {
      if (request.commands.some(({ command }) => command === "Play")) throw death;
      return {};
    });
    session.edits.set("a.py", "fine", "done");
    session.run();
    await vi.runAllTimersAsync();
    session.send({ command: "Play", game: 0 });
    await vi.runAllTimersAsync();
    expect(game.showFailure).toHaveBeenCalledWith(death);
    expect(session.edits.stopped.size).toBe(0);
  },
);

test("nor does one that dies as a page opens on edits that have worked", async () => {
  const { session } = converse(() => {
    throw new Crashed();
  });
  session.edits.set("a.py", "fine", "done");
  session.edits.good["a.py"] = ["fine"];
  await session.run();
  expect(session.edits.stopped.size).toBe(0);
});

test("an edit that hangs is stopped even if its page has been left meanwhile", async () => {
  const { session, page } = converse(() => {
    page.abort();
    throw new Hung();
  });
  session.edits.set("a.py", "fatal", "done");
  await session.run();
  expect([...session.edits.stopped.keys()]).toEqual(["a.py"]);
});

test.each(["Python", "TypeScript"])("a fault in our own %s stops no edit", async (where) => {
  const fault = new TypeError("ours");
  const fail = () => {
    throw fault;
  };
  const { session, game } = converse(where === "Python" ? fail : undefined);
  session.onAnswer(fail);
  session.edits.set("a.py", "fine", "done");
  await session.run();
  expect(game.showFailure).toHaveBeenCalledWith(fault);
  expect([session.edits.texts, session.edits.stopped.size]).toEqual([{ "a.py": "fine" }, 0]);
});

/** A session whose Python never finishes the edit "slow". It beats with each of `beats` in turn. */
async function spinning(...beats) {
  const talk = converse();
  const { python, session } = talk;
  const { answer } = python;
  python.end = vi.fn();
  python.answer = (request, onbeat) => {
    if (!runs(request, "slow\nwork")) return answer(request);
    const pulse = setInterval(() => beats.length && onbeat(beats.at(0)), 250);
    return new Promise((_, fail) => {
      python.end.mockImplementation((error = new Ended()) => fail(error));
    }).finally(() => clearInterval(pulse));
  };
  session.edits.set("a.py", "slow\nwork", "done");
  session.edits.set("b.py", "innocent", "done");
  session.run();
  return talk;
}

const SPOT = { reference: "a.py", first: 1, line: 2 };

test("slow work is shown, goes on until Stop, and then waits on its line to be asked for", async () => {
  const { session, game, python } = await spinning({ fresh: false, spot: SPOT });
  await vi.advanceTimersByTimeAsync(900);
  expect(game.showWork).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(100_000);
  const [work] = game.showWork.mock.lastCall;
  expect([work.spot, python.end.mock.calls]).toEqual([SPOT, []]);
  work.stop();
  await vi.advanceTimersByTimeAsync(5000);
  expect([...session.edits.stopped]).toEqual([["a.py", { line: 2, message: expect.any(String) }]]);
  expect(game.showWork.mock.lastCall).toEqual([undefined]);
  session.edits.retry(["a.py"]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(game.showWork.mock.lastCall[0].spot).toEqual(SPOT);
});

test("a turn of many quick ticks is never shown or stopped, however long it lasts", async () => {
  const { game, python } = await spinning({ fresh: true, spot: SPOT });
  await vi.advanceTimersByTimeAsync(600_000);
  expect([game.showWork.mock.calls, python.end.mock.calls]).toEqual([[], []]);
});

test.each([[], [{ fresh: false, spot: { ...SPOT, line: 99 } }]])(
  "work that says nothing believable of itself meets a limit, which is named",
  async (...beats) => {
    const { session } = await spinning(...beats);
    await vi.advanceTimersByTimeAsync(181_000);
    const [problem] = session.edits.stopped.values();
    expect(problem).toEqual({ line: 0, message: expect.stringContaining("the limit") });
  },
);

test("a fix waits behind slow work for no longer than a new Python takes to start", async () => {
  const { session, sent } = await spinning({ fresh: false, spot: SPOT });
  await vi.advanceTimersByTimeAsync(1000);
  session.edits.set("a.py", "mended", "typing");
  await vi.advanceTimersByTimeAsync(1500);
  expect(sent("Edit")).toEqual([]);
  await vi.advanceTimersByTimeAsync(600);
  expect(sent("Edit").at(-1)).toMatchObject({ typed: { "a.py": "mended" }, stopped: {} });
});

test("an edit to any file of a stopped program has it run again", () => {
  const { edits } = converse().session;
  edits.set("a.py", "slow", "done");
  edits.stop(new Hung("Stopped.", SPOT));
  edits.broken = ["a.py"];
  edits.set("b.py", "mended", "done");
  expect(edits.stopped.size).toBe(0);
});

test("a question that Python dies over is refused, and not left waiting", async () => {
  const { session } = converse(() => {
    throw new Hung();
  });
  await expect(session.ask({ command: "share.MakeProject", game: 0 })).rejects.toBeInstanceOf(
    Refused,
  );
});

test("a question that was put to one Python is not put to the one that replaces it", async () => {
  const { session, python, sent } = converse();
  const { answer } = python;
  python.answer = () =>
    new Promise((_, fail) => {
      python.end = () => fail(new Ended());
    });
  const mine = { command: "checks.Check", exercise: "feel", typed: { "a.py": "my own" } };
  const refusals = [session.ask(mine).catch((error) => error)];
  await vi.advanceTimersByTimeAsync(50);
  refusals.push(session.ask(mine).catch((error) => error));
  python.answer = answer;
  session.replacePython();
  await vi.advanceTimersByTimeAsync(50);
  expect(await Promise.all(refusals)).toEqual([expect.any(Refused), expect.any(Refused)]);
  expect([sent("Check").length, sent("Edit").length]).toEqual([0, 1]);
});

test("a look inside that is cut short by a new Python says nothing to the reader", async () => {
  const { session, python, game } = converse();
  const [refused, ask] = [vi.fn(), vi.fn(() => session.ask({ command: "inside.ShowFailure" }))];
  session.run();
  await vi.advanceTimersByTimeAsync(50);
  python.answer = () => new Promise(() => {});
  new Question(session, game, refused).until(ask);
  await vi.advanceTimersByTimeAsync(50);
  session.replacePython();
  await vi.advanceTimersByTimeAsync(50);
  expect([ask.mock.calls.length, refused.mock.calls]).toEqual([1, []]);
});
