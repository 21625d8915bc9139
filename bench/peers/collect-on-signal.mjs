// Loaded into a peer, so that it can drop the garbage of opening its matches before it is measured.
process.on("SIGUSR2", () => globalThis.gc?.());
