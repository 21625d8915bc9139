/**
 * Shares one run of a task between all who ask for it. A run that failed is forgotten, so the next ask starts anew.
 * @template Result
 * @param {() => Promise<Result>} task
 * @returns {() => Promise<Result>}
 */
export function onceSuccessfully(task) {
  /** @type {Promise<Result> | null} */
  let run = null;
  return () => {
    run ??= task().catch((error) => {
      run = null;
      throw error;
    });
    return run;
  };
}
