"""Connects a bot's choose function to a Noughts server. You don't need to change this file."""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import ctypes
import hashlib
import http.client
import io
import json
import os
import random
import re
import secrets
import sys
import threading
import time
import traceback
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import Future
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any, Callable

import websockets
from websockets.exceptions import ConnectionClosed, WebSocketException

KEYS = Path(__file__).resolve().with_name(".noughts-keys")
CODE_LENGTH = 8
# The server accepts 20 messages a second from a socket.
SECONDS_BETWEEN_COMMANDS = 0.05
FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 4.0
TIMEOUT_SECONDS = 10


@dataclass
class State:
    """What choose is told. The docstring of choose in bot.py describes each field."""

    legal: list[int]
    board: list[str]
    me: str
    opponent: str
    moves: list[int]
    width: int
    game: str
    seconds: int


Choose = Callable[[State], int]
Message = dict[str, Any]


class Stop(Exception):
    """Trying again would not help. The text is a sentence for the user."""


@dataclass(frozen=True)
class Player:
    api: str
    key: str
    name: str
    choose: Choose


def play(choose: Choose) -> None:
    """Plays wherever the command line says."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Another player's name may have characters that this terminal lacks.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        asyncio.run(read_command_line(choose).run())
    except Stop as reason:
        sys.exit(str(reason))
    except KeyboardInterrupt:
        print("Stopped.")


# Finding the game


def read_command_line(choose: Choose) -> Connection:
    parser = argparse.ArgumentParser(
        usage="%(prog)s [--server SERVER] CODE NAME\n       %(prog)s [SERVER [GAME]]",
        description="Joins the room or lobby with this code or link. With no code, plays the computer.",
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument(
        "--server",
        default=os.environ.get("NOUGHTS_SERVER") or "http://localhost:7070",
        help="the default is NOUGHTS_SERVER, or else http://localhost:7070",
    )
    options = parser.parse_intermixed_args()
    first, *rest = options.words or [options.server]

    if link := re.search(r"([\w\[]\S*)/[lr]/([^/?#]+)", first, re.IGNORECASE):
        server, code = link[1], urllib.parse.unquote(link[2])
    elif "://" in first or not options.words:
        return practise(first, rest[0] if rest else "classic", choose)
    else:
        server, code = options.server, first
        # A code that was typed with spaces arrives as several words.
        while len(rest) > 1 and sum(map(str.isalnum, code)) < CODE_LENGTH:
            code += rest.pop(0)
    name = " ".join(rest).strip()
    if not name:
        raise Stop("Give the code and then your bot's name, such as: ABCD-1234 Ada")
    return find(server, code, name, choose)


def practise(server: str, game: str, choose: Choose) -> Connection:
    key = secrets.token_urlsafe(18)
    api, lobby = request(server, "lobbies", {"key": key, "variant": game, "opponent": "bot"})
    if not lobby:
        raise Stop(f"There is no Noughts server at {server}.")
    print(f"Watch at {lobby['url']}")
    return Lobby(Player(api, key, "", choose), lobby["code"])


def find(server: str, code: str, name: str, choose: Choose) -> Connection:
    for plural, kind in ("rooms", Room), ("lobbies", Lobby):
        api, found = request(server, f"{plural}/{urllib.parse.quote(code, safe='')}")
        if found:
            return kind(Player(api, kept_key(found["code"], name), name, choose), found["code"])
    raise Stop(f"No room or lobby at {server} has the code {code}.")


def request(server: str, path: str, body: Message | None = None) -> tuple[str, Message | None]:
    """Gives the API's address after any redirect, and the answer, which is None if nothing was found."""
    api = f"{'' if '://' in server else 'http://'}{server.rstrip('/')}/api/v1/"
    data = json.dumps(body).encode() if body else None
    try:
        try:
            with urllib.request.urlopen(api + path, data, TIMEOUT_SECONDS) as response:
                return response.url.removesuffix(path), json.load(response)
        except urllib.error.HTTPError as refusal:
            if refusal.code == 404:
                return api, None
            raise Stop(f"The server refused: {json.load(refusal)['detail']}.") from None
    except (OSError, ValueError, KeyError, http.client.HTTPException):
        raise Stop(f"No Noughts server answers at {server}. Use the whole link, or name one with --server.") from None


def kept_key(code: str, name: str) -> str:
    """The secret by which the server knows this player. It is made on the first run."""
    file = KEYS / f"{code}-{hashlib.sha256(name.lower().encode()).hexdigest()[:16]}"
    try:
        if not file.exists():
            KEYS.mkdir(mode=0o700, exist_ok=True)
            (KEYS / ".gitignore").write_text("*\n")
            file.touch(mode=0o600)
        if not file.read_text():
            file.write_text(secrets.token_urlsafe(18))
        return file.read_text().strip()
    except OSError as error:
        raise Stop(f"The bot can't keep its key in {KEYS}: {error.strerror}.") from None


# Asking choose


class Choice:
    """One call of choose. It has its own thread, so that the sockets keep working however long it takes."""

    def __init__(self, choose: Choose, state: Message) -> None:
        self.round = state["round"]
        self.cell: Future[int] = Future()
        self.cell.set_running_or_notify_cancel()
        self.abandoned = False
        self.thread = threading.Thread(target=self.ask, args=(choose, describe(state)), daemon=True)
        self.thread.start()

    def ask(self, choose: Choose, state: State) -> None:
        try:
            cell = choose(state)
            problem = why_illegal(cell, self.round)
        except BaseException as error:
            if self.abandoned:
                print(f"The turn ended while choose was still thinking{where(error)}.")
                return
            problem = f"choose failed{where(error)}, with {type(error).__name__}: {error}"
        if problem:
            cell = random.choice(self.round["legal"])
            print(f"{problem}\n  The board was {self.round['board']}\n  Playing {cell} at random instead.")
        self.cell.set_result(int(cell))

    def abandon(self) -> None:
        """Ends a call that is still running, so that an endless loop costs only one round."""
        if not self.cell.done() and self.thread.is_alive():
            self.abandoned = True
            # This is Python's only way to interrupt another thread.
            thread = ctypes.c_ulong(self.thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
            # Lets it print where it was, before the program can end.
            self.thread.join(0.5)


def describe(state: Message) -> State:
    round = state["round"]
    return State(
        legal=list(round["legal"]),
        board=list(round["board"]),
        me=round["toMove"],
        opponent=other(round["toMove"]),
        moves=list(round["moves"]),
        width=round.get("width", 9),
        game=round["variant"],
        seconds=state["rules"]["turnSeconds"],
    )


def other(mark: str) -> str:
    return "O" if mark == "X" else "X"


def why_illegal(cell: object, round: Message) -> str | None:
    board = round["board"]
    if cell is None:
        return "choose returned nothing. Is a return missing?"
    if isinstance(cell, bool) or not isinstance(cell, Integral):
        return f"choose returned {cell!r}, but a cell is a whole number."
    if cell in round["legal"]:
        return None
    if not 0 <= int(cell) < len(board):
        return f"choose returned {cell}, but the cells go from 0 to {len(board) - 1}."
    if board[cell] != ".":
        return f"choose returned {cell}, but that cell already has an {board[cell]}."
    if round["variant"] == "fourInARow":
        return f"choose returned {cell}, but that is not the lowest empty cell of its column."
    return f"choose returned {cell}, but that cell is on a small board where you may not play now."


def where(error: BaseException) -> str:
    """Names the last line that ran in the file that holds choose."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename != __file__]
    return f" at line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""


# Talking to the server


class Connection:
    """A socket that says hello, and opens again whenever it breaks."""

    def __init__(self, player: Player, path: str) -> None:
        self.player = player
        self.url = re.sub("^http", "ws", f"{player.api}{path}/ws", flags=re.IGNORECASE)
        self.socket: Any = None
        self.greeted = False
        self.lost = False
        self.finished = False

    async def run(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while True:
            began = time.monotonic()
            with contextlib.suppress(OSError, EOFError, asyncio.TimeoutError, WebSocketException):
                await self.listen()
            if self.finished:
                return
            if not self.lost:
                print("Lost the connection. Trying again until it is back.")
            self.lost = True
            if self.greeted and time.monotonic() - began > TIMEOUT_SECONDS:
                delay = FIRST_RETRY_SECONDS
            # The random part keeps a whole class from coming back at the same moment.
            await asyncio.sleep(delay * random.uniform(0.5, 1))
            delay = min(2 * delay, LONGEST_RETRY_SECONDS)

    async def listen(self) -> None:
        self.greeted = False
        # websockets 10 hides connect from type checkers.
        connect = websockets.connect  # type: ignore[attr-defined]
        async with connect(self.url, ping_interval=5, ping_timeout=TIMEOUT_SECONDS, close_timeout=1) as self.socket:
            self.reset()
            await self.send({"type": "hello", "key": self.player.key})
            async for frame in self.socket:
                message = json.loads(frame)
                if message["type"] != "error":
                    if self.lost:
                        print("Connected again.")
                    self.greeted, self.lost = True, False
                elif self.should_reconnect_after(message):
                    return
                await self.receive(message)
                if self.finished:
                    return

    def should_reconnect_after(self, error: Message) -> bool:
        code = error["code"]
        # Before the greeting it is the server that is full, and after it the room.
        if code in ("rate_limited", "unavailable") or (code == "full" and not self.greeted):
            return True
        # The game moved on, or was paused, while a command was on its way.
        if code in ("stale_turn", "wrong_phase"):
            return False
        if code == "lobby_not_found":
            raise Stop("The game has been deleted.")
        raise Stop(f"The bot can't play: {error['message']}.")

    async def send(self, message: Message) -> None:
        # listen notices a closed socket too, and the next one starts from the server's state.
        with contextlib.suppress(ConnectionClosed):
            await self.socket.send(json.dumps(message))

    def reset(self) -> None:
        """Forgets what was sent on the previous socket, since it may not have arrived."""
        raise NotImplementedError

    async def receive(self, message: Message) -> None:
        raise NotImplementedError


class Lobby(Connection):
    """Plays one match."""

    def __init__(self, player: Player, code: str) -> None:
        super().__init__(player, f"lobbies/{code}")
        self.mark = ""
        self.state: Message = {}
        self.choice: Choice | None = None
        self.answering: asyncio.Task[None] | None = None
        self.answered_turn: int | None = None
        self.answered_at = 0.0

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self.reset()
            self.abandon_choice()

    def reset(self) -> None:
        self.answered_turn = None
        if self.answering:
            self.answering.cancel()

    def abandon_choice(self) -> None:
        if self.choice:
            self.choice.abandon()
        self.choice = None

    async def receive(self, message: Message) -> None:
        if message["type"] == "you":
            self.mark = message["marks"][0] if message["marks"] else ""
            if not self.mark:
                await self.send({"type": "join", "name": self.player.name})
        elif message["type"] == "state" and self.mark and message["round"]:
            self.update(message)
        elif message["type"] == "error" and message["code"] == "wrong_phase":
            # A pause refused the command. The turn is the same afterwards, so it needs answering again.
            self.answered_turn = None
            self.update(self.state)

    def update(self, state: Message) -> None:
        if not self.state:
            print(f"Playing {self.mark} against {state['seats'][other(self.mark)]['name']}.")
        elif position(state) != position(self.state):
            self.abandon_choice()
        self.state = state
        if self.answering:
            self.answering.cancel()
        if state["phase"] == "matchOver":
            self.finished = True
            if "room" not in state:
                print("Match over: X {X}, O {O}, draws {draws}".format(**state["match"]["score"]))
        elif not state.get("paused") and state["turn"] != self.answered_turn:
            self.answering = asyncio.create_task(self.answer(state))

    async def answer(self, state: Message) -> None:
        command: Message
        if state["phase"] == "roundOver" and not state["seats"][self.mark]["ready"]:
            command = {"type": "ready"}
        elif state["phase"] == "playing" and state["round"]["toMove"] == self.mark:
            self.choice = self.choice or Choice(self.player.choose, state)
            command = {"type": "move", "cell": await asyncio.wrap_future(self.choice.cell)}
        else:
            return
        await asyncio.sleep(self.answered_at + SECONDS_BETWEEN_COMMANDS - time.monotonic())
        self.answered_turn, self.answered_at = state["turn"], time.monotonic()
        await self.send({**command, "turn": state["turn"]})


def position(state: Message) -> tuple[int, list[int]]:
    return state["turn"], state["round"]["moves"]


class Room(Connection):
    """Plays at every table that the room gives it, in one event after another."""

    def __init__(self, player: Player, code: str) -> None:
        super().__init__(player, f"rooms/{code}")
        self.you: Message = {}
        self.status: str | None = None
        self.news = ""
        self.playing: asyncio.Task[None] | None = None

    def reset(self) -> None:
        self.status = None

    async def receive(self, message: Message) -> None:
        if message["type"] == "you":
            self.report(message)
            if message["table"] != self.you.get("table"):
                self.go_to(message["table"])
            self.you = message
            await self.take_part(message["standing"]["status"] if message["standing"] else "outside")
        elif message["type"] == "room" and self.you["standing"]:
            news = room_news(message, self.you["standing"])
            if news != self.news:
                print(news)
            self.news = news

    async def take_part(self, status: str) -> None:
        if status == self.status:
            return
        self.status = status
        if status in ("outside", "left"):
            # If the organiser has removed the bot, the refusal says so and ends it.
            await self.send({"type": "join", "name": self.player.name})
        elif status == "resting":
            # The room sits out a player who missed a match.
            await self.send({"type": "rest", "resting": False})

    def report(self, you: Message) -> None:
        if you["standing"] and not self.you.get("standing"):
            print(f"Joined as {you['standing']['name']}.")
        elif you["last"] and you["last"] != self.you.get("last"):
            print(match_news(you["last"]["result"], you["player"]))

    def go_to(self, table: str | None) -> None:
        if self.playing:
            self.playing.cancel()
        self.playing = asyncio.create_task(self.play_at(table)) if table else None

    async def play_at(self, table: str) -> None:
        try:
            await Lobby(self.player, table).run()
        except Stop as reason:
            print(reason)


def room_news(room: Message, standing: Message) -> str:
    if room["phase"] == "open":
        return "Waiting for the organiser to start."
    if room["phase"] == "running":
        return "The event is paused." if room["paused"] else "The event is running."
    return f"The event is over. Rank: {standing['rank']}. Points: {standing['points']}. Waiting for the next one."


def match_news(result: Message, player: str) -> str:
    if result["winner"] is None:
        return "The match was drawn." if result["reason"] == "score" else "The match ended with no winner."
    return f"You {'won' if result['winner'] == player else 'lost'}{' on time' if result.get('onTime') else ''}."
