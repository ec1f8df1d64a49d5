/** Guesses which of a project's modules is the one to run. */

const USUAL = /(^|\/)(main|__main__|run|play|start|app|game)\.py$/i;
const ASIDE =
  /(^|\/)(tests?|docs?|examples?|tools|old)\/|(^|\/)(test_.*|setup|conftest|__init__)\.py$/i;
const SIDELINE = /(editor|example|demo|test|backup|copy|[^a-z]old)[^/]*$/i;
const LOOPS = /^while |^if __name__ *==/m;
/** As in `main()` or `Game().run()`, at the left margin. */
const CALLS = /^(?!pygame\.|pg\.|print\b|sys\.|os\.)[\w.]+\(/m;

/** Gives every word of the import statements in some code. */
export function importedIn(code: string): Set<string> {
  const statements = code.match(/(?<=^[ \t]*(?:from|import) ).*/gm);
  return new Set(statements?.join(" ").match(/\w+/g));
}

/** Gives each that could be, with the likeliest first. If any module is there, one is given. */
export function mainsOf(texts: Record<string, string>): string[] {
  const modules = Object.entries(texts).filter(([path]) => path.endsWith(".py"));
  const imported = importedIn(modules.map(([, text]) => text).join("\n"));
  const names = new Set(["pygame", ...modules.flatMap(([path]) => path.match(/\w+/g) ?? [])]);
  const guesses = modules.map(([path, text]) => {
    const isImported = imported.has(path.replace(/^.*\/|\.py$/g, ""));
    const used = [...importedIn(text)];
    const starts = (LOOPS.test(text) || CALLS.test(text)) && used.some((name) => names.has(name));
    const score =
      3 * Number(LOOPS.test(text)) +
      2 * Number(USUAL.test(path)) +
      2 * Number(/(^|\/)_*main_*\.py$/i.test(path)) +
      Number(text.includes("set_mode(")) -
      2 * Number(SIDELINE.test(path)) -
      4 * Number(isImported) -
      9 * Number(ASIDE.test(path)) -
      path.split("/").length / 2;
    const could = starts && !ASIDE.test(path) && (!isImported || USUAL.test(path));
    // Of a tutorial's numbered steps, the last is the whole game.
    return { path, could, score, step: Number(/(\d+)\D*$/.exec(path)?.[1] ?? 0) };
  });
  guesses.sort((a, b) => b.score - a.score || b.step - a.step);
  return guesses.filter(({ could }, place) => could || !place).map(({ path }) => path);
}
