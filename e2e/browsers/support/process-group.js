import { spawn } from "node:child_process";

/** Runs a program that starts others and passes no signal on to them, so that all can be ended together. */
export function startProcessGroup([command, ...args], env) {
  const leader = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [leader.stdout, leader.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  // They all inherit the leader's pipes, which close when the last of them has ended.
  const ended = new Promise((resolve) => leader.on("close", resolve));

  function end() {
    try {
      process.kill(-leader.pid, "SIGTERM");
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }

  process.on("exit", end);
  return {
    output: () => output,
    async dispose() {
      process.off("exit", end);
      end();
      await ended;
    },
  };
}
