/** @import { Room, RoomClientMessage, RoomServerMessage, RoomYouMessage } from "../../core/types.js" */
/** @import { ConnectionStatus, RoomTransport, TransportListener } from "../transport.js" */

const PLAYERS_COMMANDS = ["join", "rename", "rest", "leave", "askPlace"];

/**
 * A player's socket and the organiser's as one, for a browser that has both keys. To its session it looks like an
 * organiser who plays.
 * @implements {RoomTransport}
 */
export class TwoRoles {
  /** @type {Map<RoomTransport, RoomYouMessage>} */
  #identities = new Map();
  /** @type {Map<RoomTransport, ConnectionStatus>} */
  #statuses = new Map();
  /**
   * Held back until both sockets have said who they are.
   * @type {Room | null}
   */
  #room = null;
  #player;
  #organiser;
  #lastUsed;

  /**
   * @param {RoomTransport} player
   * @param {RoomTransport} organiser
   */
  constructor(player, organiser) {
    this.#player = player;
    this.#organiser = organiser;
    this.#lastUsed = organiser;
  }

  /**
   * @param {TransportListener<RoomServerMessage>} listener
   * @param {AbortSignal} signal
   */
  start(listener, signal) {
    for (const socket of [this.#player, this.#organiser]) {
      this.#statuses.set(socket, "connecting");
      const report = (/** @type {ConnectionStatus} */ status) => {
        this.#statuses.set(socket, status);
        listener.report([status, ...this.#statuses.values()].find((each) => each !== "open") ?? "open");
      };
      socket.start({ receive: (message) => this.#receive(socket, message, listener), report }, signal);
    }
  }

  /** @param {RoomClientMessage} message */
  send(message) {
    this.#lastUsed = PLAYERS_COMMANDS.includes(message.type) ? this.#player : this.#organiser;
    return this.#lastUsed.send(message);
  }

  currentState() {
    return this.#organiser.currentState();
  }

  /**
   * @param {RoomTransport} socket
   * @param {RoomServerMessage} message
   * @param {TransportListener<RoomServerMessage>} listener
   */
  #receive(socket, message, listener) {
    if (message.type === "boards") return listener.receive(message);
    if (message.type === "you") this.#identities.set(socket, message);
    else if (message.type === "room") this.#room = socket === this.#organiser ? message : this.#room;
    // An error or a pong answers the last command.
    else return socket === this.#lastUsed && listener.receive(message);

    const [player, organiser] = [this.#identities.get(this.#player), this.#identities.get(this.#organiser)];
    if (!player || !organiser) return;
    if (message.type === "you")
      listener.receive({ ...player, organiser: organiser.organiser, requests: organiser.requests });
    if (this.#room) listener.receive(this.#room);
    this.#room = null;
  }
}
