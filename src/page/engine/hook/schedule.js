// The page's timers that have yet to run, whatever started them.

/** A quicker timer has had its turn by the time that a page counts as quiet. */
const QUICK = 250;
/** A busy mark is not waited for much longer than this, so a longer timer would come too late to end it. */
const LONGEST = 20_000;
/** From this length, a timer is more often a watch for an idle user or a lost answer than work. */
const WATCH = 5000;
/** A timer that is set this soon after one of the same delay has ended carries on its loop. */
const LOOP_GAP = 50;

/** @param {() => number} now */
export function watchSchedule(now) {
  const { create } = Object;
  /** @type {Record<string, { delay: number, at: number, repeats: boolean }>} */
  const timers = create(null);
  /** The quick timers of each delay. @type {Record<number, { count: number, beganAt: number, endedAt: number }>} */
  const loops = create(null);
  let actionAt = 0;

  return {
    /**
     * @param {string} key
     * @param {number} delay
     * @param {boolean} repeats
     */
    add(key, delay, repeats) {
      if (delay > LONGEST) return;
      timers[key] = { delay, at: now(), repeats };
      if (delay > QUICK) return;
      const loop = (loops[delay | 0] ??= { count: 0, beganAt: 0, endedAt: -Infinity });
      if (!loop.count && now() - loop.endedAt > LOOP_GAP) loop.beganAt = now();
      loop.count += 1;
    },
    /** @param {string} key */
    remove(key) {
      const loop = key in timers && timers[key].delay <= QUICK && loops[timers[key].delay | 0];
      if (loop) [loop.count, loop.endedAt] = [loop.count - 1, now()];
      delete timers[key];
    },
    /** Whether a long timer could send again a request that had this start and end. @param {number[]} load */
    mayPoll(load) {
      for (const key in timers) {
        const { delay, at, repeats } = timers[key];
        if (delay >= WATCH && (repeats || (at > load[0] - LOOP_GAP && at < load[1] + QUICK))) return true;
      }
      return false;
    },
    beginAction: () => void (actionAt = now()),
    /** Whether a timer may yet bring content. One quick loop that no action began is the page's own life. */
    hasWork() {
      for (const key in timers) if (timers[key].delay > QUICK && timers[key].delay < WATCH) return true;
      for (const delay in loops) {
        const { count, beganAt } = loops[delay];
        if (count > 1 || (count && actionAt && beganAt >= actionAt)) return true;
      }
      return false;
    },
  };
}
