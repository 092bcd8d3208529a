// The site's WebAssembly, called without a shell. This has no imports, so that a page can load it as Node.js does.

/** Starts a core at this route, sends it the events, and runs every job at once. Returns the last HTML and the jobs. */
export function drive(wasm, route, events = [], seed = 0) {
  const [core, jobs] = [new wasm.Core(), []];
  const browser = { resume: "", saves: [], languages: ["en"], address: "", rooms: false, visible: true };
  let html;
  for (const event of [{ start: { ...browser, route, seed: [seed, 0] } }, ...events]) {
    for (let next = JSON.stringify({ now: 0, today: "2028-01-01", event }); next; ) {
      const [frame, job] = core.handle(next);
      html = JSON.parse(frame).html ?? html;
      next = job && wasm.runJob(job);
      if (job) jobs.push(job);
    }
  }
  core.free();
  return { html, jobs };
}

/** From the route of any level or daily, open or not, to its board's code, which says all of the board. */
export function boardMaker(wasm) {
  const [job] = drive(wasm, "kakuro/level/1").jobs;
  return (route) => wasm.runJob(job.replace("kakuro/level/1", route)).match(/"code\\":\\"([\w-]+)/)[1];
}
